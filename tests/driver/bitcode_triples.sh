#!/usr/bin/env bash
# A module with no triple takes the target's. One for another architecture or system is refused.
. "$(dirname "$0")/../harness.sh"

printf 'define i32 @main() {\n  ret i32 7\n}\n' >any.ll
llvm-as any.ll
for target in "$GNU" "$ARM" "$MUSL" "$WIN"; do
    for input in any.ll any.bc; do
        quiet langc "$target" -Werror "$input" -o any.exe
        same "$(status_of langc run any.exe)" 7
    done
done

with_triple() {
    { echo "target triple = \"$1\"" && cat any.ll; } >made.ll
    llvm-as made.ll
}

with_triple x86_64-pc-linux-gnu
quiet langc "$GNU" made.ll -o made
quiet langc "$GNU" made.bc -o made
for input in made.ll made.bc; do
    refused "$input was made for x86_64-pc-linux-gnu, but the target is aarch64-linux-gnu" langc "$ARM" "$input"
    refused "x86_64-pc-linux-gnu, but the target is x86_64-windows-gnu" langc "$WIN" -c "$input"
    refused "-Wno-override-module" langc "$MUSL" "$input"
    quiet langc "$ARM" -Wno-override-module "$input" -o forced
    same "$(status_of langc run forced)" 7
done
with_triple x86_64-pc-windows-msvc19.33.0
refused "x86_64-pc-windows-msvc" langc "$WIN" made.bc

write_hi
langc "$WIN" -flto -c hi.c
refused "hi.o was made for x86_64-w64-windows-gnu, but the target is x86_64-linux-gnu" langc "$GNU" hi.o
echo 'int other;' | langc "$GNU" -x c -c - -o native.o
langc ar rc libmixed.a native.o hi.o
refused "libmixed.a(hi.o) was made for" langc "$GNU" libmixed.a
cp any.bc any.o
refused "-x ir" langc "$GNU" any.o
