#!/usr/bin/env bash
# size and objdump print GNU's forms.
. "$(dirname "$0")/common.bash"

write_symbols
write_hi
MINGW=x86_64-w64-mingw32-
langc "$GNU" -c symbols.c hi.c
langc "$GNU" hi.o -Wl,-rpath,/opt/mine -o hi
langc ar rc libboth.a symbols.o hi.o
langc "$WIN" -c symbols.c -o windows.o
langc "$WIN" hi.c -o hi.exe
for flags in -B -A -Ax -to --format=SysV --radix=16; do agrees "" size "$flags" symbols.o hi libboth.a; done
agrees "$MINGW" size windows.o
compile_wasm -c symbols.c -o wasm.o
agrees llvm- size wasm.o

agrees "" objdump -h symbols.o hi libboth.a
agrees "" objdump -s symbols.o hi
agrees "$MINGW" objdump -s --section .rdata hi.exe
same "$(tool objdump -p hi | grep -E 'NEEDED|RUNPATH')" "$(objdump -p hi | grep -E 'NEEDED|RUNPATH' | sort)"
same "$(tool objdump -p hi.exe | grep 'DLL Name')" "$("${MINGW}objdump" -p hi.exe | grep 'DLL Name')"
for file in hi symbols.o windows.o hi.exe; do
    same "$(tool objdump -f "$file")" "$("${MINGW}objdump" -f "$file" | sed '/, flags/{s/,.*//;n;d}')"
done

# How libtool knows an import library.
printf 'LIBRARY answer.dll\nEXPORTS\nanswer\n' >answer.def
langc dlltool -d answer.def -l libanswer.a
has "$(tool objdump -f libanswer.a)" "file format pe-x86-64"
agrees "$MINGW" objdump -s --section ".idata\$7" "$(langc "$WIN" -print-file-name=libversion.a)"

refused "does not disassemble" tool objdump -d hi
refused "langc nm" tool objdump -T hi
refused "needs one of" tool objdump hi
refused "no file has a section called .absent" tool objdump -s -j .absent hi
langc "$GNU" -flto -c hi.c -o bitcode.o
refused "bitcode" tool size bitcode.o
refused "unknown radix" tool size --radix=3 hi
