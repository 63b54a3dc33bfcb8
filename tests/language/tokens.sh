#!/usr/bin/env bash
# --emit=tokens loses no byte of any UTF-8 text.
. "$(dirname "$0")/../harness.sh"

python3 -B "$ROOT/tests/language/generators/any_text.py" 100
