#!/usr/bin/env bash
# Each example in the docs is a whole program, which prints or fails as its comments say.
. "$(dirname "$0")/../harness.sh"

. "$(dirname "$0")/../expectations.sh"

awk '/^```(lang|void|tisp)$/ { name = FILENAME; sub(/.*\//, "", name); kind = substr($0, 4)
                               file = name "-" FNR "." (kind == "tisp" ? "tp" : kind); next }
     /^```/ { file = "" }
     file { print >file }' "$ROOT/README.md" "$ROOT"/docs/*.md
examples=(*.md-*)
((${#examples[@]} > 20)) || fail "only ${#examples[@]} examples were found"
for example in "${examples[@]}"; do
    if grep -qE '(//|;)! ' "$example"; then fails_as_it_says "$example"; else runs_as_it_says "$example"; fi
done

# The reference lists the whole compiler API.
while read -r name; do
    grep -qw "$name" "$ROOT/docs/compiler-api.md" || fail "$name is not in the docs"
done < <(grep -oE ', v_\w+, \(' "$ROOT/compiler/lang/units/api.h" | tr -d ', (')
