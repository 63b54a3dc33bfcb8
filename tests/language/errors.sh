#!/usr/bin/env bash
# Each file in errors/ gets exactly the errors that its `//!` or `;!` comments say, on those lines.
. "$(dirname "$0")/../harness.sh"

for program in "$ROOT"/tests/language/errors/*.*; do
    refused "error: " langc check "$program"
    errors=$(grep "^$program:[0-9]*:[0-9]*: error: " <<<"$SAID")
    while IFS=: read -r line text; do
        has "$(grep "^$program:$line:" <<<"$errors" || echo "nothing for $program:$line")" "${text#*! }"
    done < <(grep -noE '(//|;)! .*' "$program")
    same "$(cut -d: -f2 <<<"$errors" | sort -n | xargs) in $program" \
        "$(grep -nE '(//|;)! ' "$program" | cut -d: -f1 | xargs) in $program"
done
