#!/usr/bin/env bash
# A random program prints the same in Lang as in C: in the JIT, built, and on other kinds of target.
# To try other seeds on all of them: differential.sh SEED...
. "$(dirname "$0")/../harness.sh"

# The output does not depend on the target, so the host's C serves for all of them.
generate() {
    seed=$1
    python3 -B "$ROOT/tests/language/generators/differential.py" "$@"
    quiet langc -std=c23 -w -ffp-contract=off random.c -o reference
    ./reference >expected
}

# agrees COMMAND...: each line of output starts with the tag of the `show_` call that printed it.
agrees() {
    "$@" >got || fail "seed $seed: $* failed"
    cmp -s expected got || fail "seed $seed: $*: $(diff expected got | head)"
}

built() {
    quiet langc -w -fverify-intermediate-code "$@" random.lang -o program
    langc run ./program
}

native=(1 2 3 4 5 6 7 8 9 10 11 12 47 137)
cross=(15 16)
(($# == 0)) || native=("$@") cross=("$@")

for number in "${native[@]}"; do
    generate "$number"
    for level in -O0 -O2; do
        agrees langc run -w -fverify-intermediate-code "$level" random.lang
        agrees built "$level"
    done
done

for number in "${cross[@]}"; do
    generate "$number" --floats 32 64
    for target in armv7-linux-gnueabihf s390x-linux-gnu; do
        use_installed "$target"
        agrees built --target="$target" -O0
        agrees built --target="$target" -O2
    done
done
