#!/usr/bin/env bash
# Sources compile side by side, within make's limit, and their messages come in input order.
. "$(dirname "$0")/../harness.sh"


# Each compile waits on a pipe, so the number of children is the number of jobs running.
mkfifo a.h b.h c.h
for name in a b c; do printf '#include "%s.h"\n#warning from %s\n' "$name" "$name" >"$name.c"; done
children_are() {
    [[ $(pgrep -c -P "$1") == "$2" ]]
}
release() {
    local name
    for name in "$@"; do : >"$name.h"; done
}

LANGC_JOBS=3 langc "$GNU" -c a.c b.c c.c 2>said &
eventually children_are $! 3
release c b a
wait $!
same "$(grep -o 'warning: from .' said | xargs)" "warning: from a warning: from b warning: from c"

# One token, so two jobs; and the token comes back.
mkfifo tokens
exec {pipe}<>tokens
for address in "fifo:$PWD/tokens" "$pipe,$pipe"; do
    printf + >&"$pipe"
    MAKEFLAGS="-j2 --jobserver-auth=$address" LANGC_JOBS=3 langc "$GNU" -w -c a.c b.c c.c &
    eventually children_are $! 2
    sleep 0.2
    children_are $! 2
    release a b c
    wait $!
    read -r -n 1 -t 5 token <&"$pipe"
    same "$token" +
done

# make 4.3 names a pipe that it has closed.
MAKEFLAGS="-j2 --jobserver-auth=98,99" LANGC_JOBS=3 langc "$GNU" -w -c a.c b.c &
eventually children_are $! 1
sleep 0.2
children_are $! 1
release a b
wait $!
