#!/usr/bin/env bash
# Whatever its white space and comments, a formatted program is stable, and keeps them and its MIR.
# To try harder: format_scrambled.sh ROUNDS
. "$(dirname "$0")/../harness.sh"

generators=$ROOT/tests/language/generators
for seed in 1 2 3; do
    python3 -B "$generators/differential.py" "$seed" --functions 2
    mv random.lang "random$seed.lang"
done
python3 -B "$generators/scramble.py" "${1:-4}" "$ROOT"/tests/language/programs/*.* random?.lang
