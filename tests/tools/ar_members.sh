#!/usr/bin/env bash
# r replaces, q appends and d deletes; t, p and x give back what went in.
. "$(dirname "$0")/../harness.sh"

mkdir left right out
echo one >a
echo two >b
echo left >left/same
echo right >right/same

has "$(langc ar r lib.a a 2>&1)" "creating lib.a"
same "$(langc ar -r -v lib.a a b | xargs)" "r - a a - b"
echo changed >a
langc ar cruD lib.a a
same "$(langc ar p lib.a | xargs)" "changed two"
langc ar q lib.a a
same "$(langc ar t lib.a | xargs)" "a b a"
same "$(langc ar dv lib.a a)" "d - a"
same "$(langc ar t lib.a | xargs)" "b a"
has "$(langc ar d lib.a absent 2>&1)" "no member 'absent'"
has "$(langc ar tv lib.a b)" "4 Jan  1 00:00 1970 b"

# Files of one name from different folders are all kept, also when the command is repeated.
for _ in 1 2; do langc ar rc twins.a left/same right/same; done
same "$(langc ar p twins.a | xargs)" "left right"

echo three >"a name too long for the header"
echo '"a name too long for the header" b' >list
langc ar rc listed.a @list
(cd out && langc ar x ../listed.a)
same "$(cat out/* | xargs)" "three two"

langc ar rc empty.a
same "$(cat empty.a)" '!<arch>'
has "$(langc ar --version)" "langc ar"
