#!/usr/bin/env bash
# Bad input gives a clear error, and the previous output stays.
. "$(dirname "$0")/../harness.sh"

write_hi
langc "$GNU" -c -emit-llvm hi.c
langc "$ARM" -c hi.c -o arm.o
langc "$WIN" -c hi.c -o windows.o
llvm-ar rc libarm.a arm.o
echo previous >out.exe
check() {
    refused "$1" langc "${@:2}" -o out.exe
    same "$(<out.exe)" previous
}
check "cannot read missing.c: No such file" "$GNU" missing.c
check "@missing" "$GNU" @missing
check "it is a folder" "$GNU" .
check "no input files" "$GNU"
check "did you mean '-static'?" -statc hi.c
check "unknown target" -target nonsense hi.c
check "is a header" "$GNU" hi.c /usr/include/stdio.h
refused "needs a value" langc hi.c -o
refused "needs a value" langc hi.c -Ttext

echo 'int main(void) { return missing; }' >wrong.c
check "wrong.c:1:25: error" "$GNU" hi.c wrong.c
echo 'int missing(void); int main(void) { return missing(); }' >unresolved.c
check "undefined symbol: missing" "$GNU" unresolved.c
lacks "$SAID" "$TMPDIR"

check "arm.o was built for aarch64 (ELF), but the target is x86_64-linux-gnu" "$GNU" arm.o
check "libarm.a(arm.o) was built for aarch64" "$GNU" -L. -larm
check "windows.o was built for x86_64 (Windows)" "$GNU" windows.o
check "arm.o was built for aarch64 (ELF), but the target is x86_64-windows-gnu" "$WIN" arm.o

head -c 700 hi.bc >cut.bc
check "cut.bc is damaged" "$GNU" cut.bc
: >empty.bc
check "empty.bc is damaged" "$GNU" empty.bc
echo 'define i32 @main( {' >wrong.ll
check "wrong.ll:" "$GNU" wrong.ll
# Damage anywhere is either harmless or reported with the file's name.
for offset in $(seq 40 97 "$(wc -c <hi.bc)"); do
    cp hi.bc flipped.bc
    printf '\xA5\xFF\x5A' | dd of=flipped.bc bs=1 seek="$offset" conv=notrunc status=none
    said=$(langc "$GNU" -c flipped.bc 2>&1) || has "$said" flipped.bc
done

# One failure, and no object appears.
refused wrong.c langc "$GNU" -c hi.c wrong.c
[[ ! -e hi.o ]]
