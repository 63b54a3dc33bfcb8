#!/usr/bin/env bash
# C and C++ run on the target: static and dynamic, with a shared library, threads and exceptions.
# For each: x86_64-linux-gnu x86_64-linux-gnu.2.17 x86_64-linux-gnu.2.28 x86_64-linux-gnu.2.31 x86_64-linux-gnu.2.34 x86_64-linux-gnu.2.41
# For each: aarch64-linux-gnu aarch64-linux-gnu.2.17 aarch64-linux-gnu.2.28 aarch64-linux-gnu.2.31 aarch64-linux-gnu.2.34 aarch64-linux-gnu.2.41
# For each: i686-linux-gnu armv7-linux-gnueabihf powerpc64le-linux-gnu s390x-linux-gnu riscv64-linux-gnu loongarch64-linux-gnu
# For each: x86_64-linux-musl aarch64-linux-musl i686-linux-musl armv7-linux-musleabihf riscv64-linux-musl
# For each: x86_64-windows-gnu i686-windows-gnu x86_64-windows-ucrt
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
target=--target=$1
case $1 in loongarch64-* | i686-windows-*) use_extra_emulators ;; esac

printf '#include <stdio.h>\nint main(void) { printf("%%.2Lf\\n", 2.25L); }\n' >long_double.c
for linkage in -static -dynamic; do
    prints "1099511627 776 0.333333 41" "$target" "$linkage" "$PROGRAMS/arithmetic.c"
    prints 2.25 "$target" "$linkage" long_double.c
    prints "4000 0" "$target" "$linkage" -O2 -pthread "$PROGRAMS/threads.c"
    prints "caught 7" "$target" "$linkage" "$PROGRAMS/exceptions.cpp"
done
quiet langc "$target" -pthread -c "$PROGRAMS/threads.cpp"
for linkage in -static -dynamic; do
    prints "once 1, future 42, destroyed 2, caught" --driver-mode=g++ "$target" "$linkage" -pthread threads.o
done
prints "1099511627 776 0.333333 41" "$target" -O2 -flto "$PROGRAMS/arithmetic.c"

# With no -target, `langc run` works out which sysroot the program needs.
echo 'int seven(void) { return 7; }' >seven.c
echo 'int seven(void); int main(void) { return seven(); }' >user.c
library=./libseven.so
[[ $1 != *windows* ]] || library=seven.dll
quiet langc "$target" -shared -fPIC seven.c -o "$library"
quiet langc "$target" user.c "$library" -o user.exe
same "$(status_of langc run user.exe)" 7

# `langc run` gives these the host's glibc, so see that the floor's own loads them too.
if [[ $1 == x86_64-linux-gnu.* ]]; then
    root=$(langc sysroot path "$1")
    quiet langc c++ "$target" -pthread threads.o -o threads
    floor=(qemu-x86_64 -L "$root" -E "LD_LIBRARY_PATH=$root/usr/lib/x86_64-linux-gnu:$root/usr/lib64")
    has "$("${floor[@]}" -E LD_TRACE_LOADED_OBJECTS=1 threads)" "libc.so.6 => $root/"
    same "$("${floor[@]}" threads)" "once 1, future 42, destroyed 2, caught"
fi

if [[ $1 == *linux* ]]; then
    printf '#include <linux/futex.h>\n#include <sys/syscall.h>\n#include <asm/errno.h>\nint x = SYS_futex;\n' >kernel.c
    quiet langc "$target" -c kernel.c
fi
langc sysroot verify "$1"
