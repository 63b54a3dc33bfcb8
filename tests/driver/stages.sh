#!/usr/bin/env bash
# -c, -S, -E and -emit-llvm stop where they should, and make nothing else.
. "$(dirname "$0")/../harness.sh"

write_hi
quiet langc "$ARM" -S -c hi.c
has "$(<hi.s)" "main:"
quiet langc "$ARM" -c hi.s
has "$(llvm-readobj -h hi.o)" EM_AARCH64
quiet langc "$ARM" -S -emit-llvm hi.c
has "$(<hi.ll)" 'target triple = "aarch64-unknown-linux-gnu"'
quiet langc "$ARM" -c -emit-llvm hi.c
prints hi "$ARM" hi.bc
quiet langc "$ARM" -fsyntax-only hi.c
printf '#define N 4\nsize = N ;;; @@\n' >t.h
has "$(langc "$GNU" -E -P -c t.h)" "size = 4 ;;; @@"
has "$(langc "$GNU" -E hi.c -o -)" "int main"
has "$(langc "$GNU" -S hi.c -o -)" "main:"
only_files hi.bc hi.c hi.ll hi.o hi.s t.h

quiet langc "$GNU" -x c - -o from-input <hi.c
prints hi from-input
quiet langc "$ARM" -x ir - -o from-input <hi.ll
prints hi from-input
echo '.globl marker; marker: nop' | quiet langc "$GNU" -x assembler -c - -o marker.o
has "$(llvm-nm marker.o)" "T marker"
macros=$(langc "$WIN" -dM -E - </dev/null)
has "$macros" _WIN64
lacks "$macros" __linux__
refused "-x c" langc -c - </dev/null
refused "-c or -S" langc -emit-llvm hi.c
