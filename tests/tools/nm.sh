#!/usr/bin/env bash
# nm prints what GNU's does for ELF and what LLVM's does for the rest, and passes libtool's probes.
. "$(dirname "$0")/common.bash"

write_symbols
echo 'namespace space { int twice(int x) { return 2 * x; } }' >twice.cpp
echo 'V1 { global: function; }; V2 { global: data; local: *; };' >versions.map
langc "$GNU" -g -fcommon -fPIC -c symbols.c twice.cpp
langc "$GNU" -shared symbols.o -Wl,--version-script,versions.map -o libsymbols.so
langc ar rc libboth.a symbols.o twice.o
for flags in -B -Bpg -P '-f posix -A' -A -n -r --size-sort '-S -t d' -gC -u --defined-only -a -j; do
    read -ra words <<<"$flags"
    agrees "" nm "${words[@]}" symbols.o
    agrees "" nm "${words[@]}" twice.o libboth.a libsymbols.so
done
agrees "" nm --dynamic --extern-only --defined-only --format=posix libsymbols.so
agrees "" nm -D libsymbols.so
has "$(tool nm -D libsymbols.so)" "T function@@V1"
has "$(tool nm -C twice.o)" "T space::twice(int)"

python3 -c 'print("_Z1f" + "P" * 200000 + "i:")' >deep.s
langc "$GNU" -c deep.s
has "$(tool nm -C deep.o)" " t _Z1fPPP"

langc "$WIN" -c symbols.c -o windows.o
compile_wasm -c symbols.c -o wasm.o
langc "$ARM" -c symbols.c -o arm.o
agrees llvm- nm wasm.o arm.o
same "$(tool nm windows.o | cut -c9-)" "$(llvm-nm windows.o)"
langc "$GNU" -flto -c symbols.c -o bitcode.o
same "$(tool nm bitcode.o | cut -c18-)" "$(llvm-nm bitcode.o | cut -c18-)"

printf 'LIBRARY answer.dll\nEXPORTS\nanswer\n' >answer.def
langc dlltool -d answer.def -l libanswer.a
has "$(tool nm -f posix -A libanswer.a)" "libanswer.a[answer.dll]: __IMPORT_DESCRIPTOR_answer I "
has "$(tool nm libanswer.a)" "T __imp_answer"

has "$(tool nm -V)" GNU
has "$(tool nm --help)" @FILE
echo symbols.o >list
same "$(tool nm @list)" "$(nm symbols.o)"
refused /dev/null tool nm -B /dev/null
refused "unknown argument '-z'" tool nm -gz symbols.o
refused "unknown argument '--nonsense'" tool nm --nonsense symbols.o
refused "unknown format 'sysv'" tool nm -f sysv symbols.o
refused "'-f' needs a value" tool nm symbols.o -f
refused "symbols.c is not an ELF" tool nm symbols.c twice.o
has "$SAID" _ZN5space5twiceEi
