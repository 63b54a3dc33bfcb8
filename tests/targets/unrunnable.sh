#!/usr/bin/env bash
# A target that no emulator here runs still links C, a DLL and C++, and is marked as untested.
# For each: aarch64-windows-gnu
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
target=--target=$1
quiet langc "$target" -pthread "$PROGRAMS/threads.c" -o c.exe
quiet langc "$target" "$PROGRAMS/exceptions.cpp" -o cxx.exe
quiet langc "$target" -shared "$PROGRAMS/arithmetic.c" -o c.dll
for file in c.exe cxx.exe c.dll; do
    has "$(llvm-readobj --file-headers "$file")" IMAGE_FILE_MACHINE_ARM64
    same "$(llvm-readobj --coff-imports "$file" | sed -n 's/^  Name: //p' | grep -v ^api-ms-win-crt | xargs)" KERNEL32.dll
done
has "$(langc targets | grep "^$1 ")" "untested: no emulator"
refused "no emulator" langc run c.exe
