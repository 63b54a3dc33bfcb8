#!/usr/bin/env bash
# An output that is not a regular file is written to, and stays what it is.
. "$(dirname "$0")/../harness.sh"

write_hi
langc "$GNU" hi.c -o expected
for target in "$GNU" "$WIN"; do quiet langc "$target" hi.c -o /dev/null; done
[[ -c /dev/null ]]

mkfifo pipe
cat pipe >through-pipe &
langc "$GNU" hi.c -o pipe
wait $!
[[ -p pipe ]]
cmp expected through-pipe
langc "$GNU" hi.c -o /dev/fd/1 >redirected
cmp expected redirected
langc "$GNU" hi.c -o - | cmp expected

refused "No space left" langc "$GNU" -c hi.c -o /dev/full
refused "No space left" bash -c 'langc -E hi.c >/dev/full'
refused "No space left" bash -c 'langc targets >/dev/full'
echo '#include <windows.h>' >large.c
{ langc "$WIN" -E large.c large.c 2>said || true; } | head -n 1 >/dev/null
same "$(<said)" ""
langc "$GNU" hi.c -o closed <&- >&- 2>&-
cmp expected closed
