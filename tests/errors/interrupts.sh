#!/usr/bin/env bash
# Ctrl-C, kill, or a crash inside clang or lld leaves no file or process, and the previous output stays.
. "$(dirname "$0")/../harness.sh"

write_hi
mkfifo never.h never.ld
echo '#include "never.h"' | tee a.c >b.c
echo previous >out
# Without job control, background commands would ignore SIGINT.
set -m

start() {
    langc "$GNU" "$@" -o out 2>said &
    driver=$!
    eventually pgrep -P "$driver"
    workers=$(pgrep -P "$driver")
}
is_gone() {
    [[ ! -e /proc/$1 ]] || grep -q '^State:.Z' "/proc/$1/status"
}
ends_with() {
    local status=0 worker
    wait "$driver" || status=$?
    same "$status" "$1"
    for worker in $workers; do is_gone "$worker"; done
    same "$(<out)" previous
    same "$(ls -A "$TMPDIR")" ""
    only_files a.c b.c hi.c hi.o never.h never.ld out said
}

langc "$GNU" -c hi.c
start a.c b.c
kill -INT -- "-$driver"
ends_with 130
same "$(<said)" ""
start a.c b.c
kill -TERM "$driver"
ends_with 143
start hi.o -T never.ld
kill -HUP "$driver"
ends_with 129

start hi.o -T never.ld
kill -SEGV "$workers"
ends_with 1
has "$(<said)" "lld crashed while linking out"
start a.c
kill -KILL "$workers"
ends_with 1
has "$(<said)" "clang was stopped while compiling a.c"

echo '#pragma clang __debug crash' >b.c
refused "clang crashed while compiling b.c" langc "$GNU" hi.c b.c -o out
same "$(<out)" previous

# Nothing can tidy up after SIGKILL, but the jobs still end with langc.
start a.c
kill -KILL "$driver"
eventually is_gone "$workers"
rm -r .langc-* "${TMPDIR:?}"/langc-*

# Nor does langc go deaf while it waits for someone to read a pipe.
mkfifo unread
same "$(status_of timeout --preserve-status -k 10 -s TERM 0.5 langc "$GNU" hi.c -o unread)" 143
