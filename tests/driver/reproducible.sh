#!/usr/bin/env bash
# The same inputs give the same bytes, whatever the time, the folder and the number of jobs.
. "$(dirname "$0")/../harness.sh"

mkdir one two
write_hi && mv hi.c one/hi.c
printf 'static int counter;\nint other(void) { return counter++; }\n' >one/other.c
cp one/* two
build_all() {
    local target flags
    for target in "$GNU" "$MUSL" "$WIN"; do
        for flags in -O0 -flto -flto=thin -g; do
            langc "$target" "$flags" -ffile-prefix-map="$PWD=." hi.c other.c -o "x$target$flags.exe"
        done
    done
    langc "$WIN" -shared other.c -o other.dll -Wl,--out-implib,other.dll.a
}
(cd one && LANGC_JOBS=1 build_all)
sleep 1.1
(cd two && LANGC_JOBS=2 build_all)
diff -r one two

SOURCE_DATE_EPOCH=1700000000 langc "$WIN" one/hi.c -o dated.exe
has "$(llvm-readobj --file-headers dated.exe)" 0x6553F100
