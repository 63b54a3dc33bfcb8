#!/usr/bin/env bash
# The emulator that build systems are given, and programs that start without one.
. "$(dirname "$0")/../build_systems.sh"

cat >words.c <<'END'
#include <stdio.h>
int main(int count, char **words) {
    for (int i = 1; i < count; i++) printf("[%s]", words[i]);
    return 3;
}
END
for target in aarch64-linux-gnu x86_64-linux-musl x86_64-windows-gnu; do
    eval "$(langc env $target)"
    $CC words.c -o words.exe
    same "$($EMULATOR ./words -- "a b" -o)" "[--][a b][-o]"
    same "$(langc env $target -- sh -c './words.exe -- "a b"; echo " $?"')" "[--][a b] 3"
done
refused "is not a compiled program" "$EMULATOR" words.c
refused "cannot run absent" "$EMULATOR" absent
same "$(langc env aarch64-linux-gnu -- id -u)" "$UID"
same "$(/usr/bin/unshare --map-user=1234 --map-group=1234 langc env aarch64-linux-gnu -- id -u)" 1234

# As on Windows, a DLL is found on PATH.
mkdir "other folder"
echo 'int seven(void) { return 7; }' | $CC -shared -x c - -o "other folder/seven.dll"
echo 'int seven(void); int main(void) { return seven(); }' | $CC -x c - -x none "other folder/seven.dll" -o user.exe
refused seven.dll "$EMULATOR" user.exe
same "$(PATH="other folder:$PATH" status_of "$EMULATOR" user.exe)" 7
