#!/usr/bin/env bash
# Arguments, the three streams and the exit status arrive intact, whatever runs the program.
. "$(dirname "$0")/../harness.sh"

arguments=("two words" "" '"quoted"' "back\\slash\\" '*' --flag -- "\$HOME")
expected=$(printf '[%s]' "${arguments[@]}" && echo " from input")
touch would-match-a-star
for flags in "$GNU" "$ARM" "$MUSL" "$MUSL -dynamic" "--target=aarch64-linux-musl -dynamic" "$WIN"; do
    read -ra words <<<"$flags"
    quiet langc "${words[@]}" "$PROGRAMS/echo.c" -o echo.exe
    for how in "echo.exe" "./echo.exe --" "$flags $PROGRAMS/echo.c --"; do
        read -ra words <<<"$how"
        status=0
        langc run "${words[@]}" "${arguments[@]}" <<<"from input" >out 2>errors || status=$?
        same "$status" 42
        same "$(tr -d '\r' <out)" "$expected"
        same "$(tr -d '\r' <errors)" "to errors"
    done
done

printf '#include <stdlib.h>\nint main(void) { abort(); }\n' >abort.c
ulimit -c 0
same "$(status_of langc run abort.c)" 134
same "$(status_of langc run "$ARM" abort.c)" 134
echo 'int main(void) { *(volatile int *)8 = 1; }' >crash.c
[[ $(status_of langc run "$WIN" crash.c) != 0 ]]
