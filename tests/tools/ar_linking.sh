#!/usr/bin/env bash
# Libraries of ELF, COFF and bitcode objects get an index and link.
. "$(dirname "$0")/../harness.sh"

echo 'int answer(void) { return 42; }' >answer.c
echo 'int answer(void); int main(void) { return answer() != 42; }' >main.c

for flags in "-target x86_64-windows-gnu" "-target aarch64-linux-musl" -flto -O2; do
    read -ra words <<<"$flags"
    rm -f ./*.a
    langc "${words[@]}" -c answer.c -o member.o
    langc ar rcs libanswer.a member.o
    same "$(head -c 10 libanswer.a | tail -c 2)" "/ "
    langc "${words[@]}" main.c -L. -lanswer -o program
done
./program

langc ar rcS bare.a member.o
same "$(head -c 16 bare.a | tail -c 8)" member.o
cp bare.a other.a
langc ranlib bare.a
langc ar s other.a
cmp bare.a libanswer.a
cmp other.a libanswer.a
