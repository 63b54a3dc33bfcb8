#!/usr/bin/env bash
# What the analyses accept of a random program, AddressSanitizer finds nothing wrong with.
# To try other seeds: references.sh SEED...
. "$(dirname "$0")/../harness.sh"
export ASAN_OPTIONS=detect_stack_use_after_return=1

analyses='while it is borrowed|overlaps another reference|as a global|does not outlive|nothing has written it'

# Puts the generator's stand-in for each refused line, until the program is accepted.
drop_refused_lines() {
    local status others
    while status=0; langc check -w -ferror-limit=0 random.lang 2>said || status=$?; ((status)); do
        ((status == 1)) || fail "seed $seed: status $status: $(<said)"
        others=$(grep -E '^([^ ]+ )?error: ' said | grep -vE "$analyses" || true)
        [[ ! $others ]] || fail "seed $seed: not from an analysis: $others"
        sed -nE 's,^random.lang:([0-9]+):[0-9]+: error: .*,\1s#[^ ].* //[|] (.*)#\\1 // refused#,p' said >edits
        sed -E -f edits random.lang >next.lang
        ! cmp -s random.lang next.lang || fail "seed $seed: a harmless line is refused: $(<said)"
        mv next.lang random.lang
    done
}

seeds=("$@")
(($#)) || seeds=({1..5} 26 30 33 45 46)
total=0 faulted=0
for seed in "${seeds[@]}"; do
    python3 -B "$ROOT/tests/language/generators/references.py" "$seed"
    drop_refused_lines
    quiet langc -w -g -O0 -fsanitize=address random.lang -o program
    ./program 2>report || fail "seed $seed: accepted, but: $(head -n 40 report)"
    total=$((total + $(grep -c '^function.*{$' random.lang)))
    faulted=$((faulted + $(awk '/^main/ { exit } /^function/ { name = $1 } /refused$/ { print name }' random.lang | uniq | wc -l)))
done
echo "$faulted of $total functions had a line refused"
((faulted * 8 > total && faulted * 8 < total * 7)) || fail "too few are on one side"
