#!/usr/bin/env bash
# Each file in errors/ gets exactly the errors that its comments say.
. "$(dirname "$0")/../harness.sh"

. "$(dirname "$0")/../expectations.sh"

for program in "$ROOT"/tests/language/errors/*.*; do fails_as_it_says "$program"; done
