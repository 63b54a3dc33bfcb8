#!/usr/bin/env bash
# C, C++, both kinds of assembly, both kinds of IR, an object and an archive link in one command.
. "$(dirname "$0")/../harness.sh"

cat >main.c <<'E'
#include <stdio.h>
int from_cxx(void), from_text(void), from_bitcode(void), from_object(void), from_archive(void);
extern int plain_word, preprocessed_word;
int main(void) {
    printf("%d %d %d %d %d %d %d\n", from_cxx(), plain_word, preprocessed_word, from_text(), from_bitcode(),
           from_object(), from_archive());
}
E
printf '#include <string>\nextern "C" int from_cxx() { return std::stoi(std::string("1")); }\n' >one.cpp
printf '.data\n.globl plain_word\n.p2align 2\nplain_word: .long 2\n' >two.s
printf '.data\n.globl preprocessed_word\n.p2align 2\npreprocessed_word: .long VALUE\n' >three.S
printf 'define i32 @from_text() {\n  ret i32 4\n}\n' >four.ll
printf 'define i32 @from_bitcode() {\n  ret i32 5\n}\n' | llvm-as -o five.bc
echo 'int from_object(void) { return 6; }' >six.c
echo 'int from_archive(void) { return 7; }' >seven.c

for target in "$GNU" "$ARM" "$WIN"; do
    quiet langc "$target" -c six.c seven.c
    rm -f libseven.a
    llvm-ar rc libseven.a seven.o
    for flags in -O0 "-O2 -g" "-O2 -flto" "-Os -flto=thin"; do
        # shellcheck disable=SC2086 # several flags
        quiet langc "$target" $flags -Wall -Werror -DVALUE=3 main.c one.cpp two.s three.S four.ll five.bc six.o -L. -lseven -o all.exe
        prints "1 2 3 4 5 6 7" all.exe
    done
done
