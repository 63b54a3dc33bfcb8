#!/usr/bin/env bash
# ld.lld picks its flavour by -m or by a target, and answers libtool's probes.
. "$(dirname "$0")/common.bash"

has "$(tool ld.lld -v)" "compatible with GNU linkers"
has "$(tool ld.lld --help)" ": supported targets: elf"
has "$(tool ld.lld "$ARM" -v)" "compatible with GNU linkers"
has "$(tool ld.lld --target=x86_64-w64-mingw32 -v)" "compatible with GNU linkers"
has "$(tool ld.lld --target=x86_64-w64-mingw32 --help)" auto-import

echo 'int two(void); int start(void) { return two(); }' >one.c
echo 'int two(void) { return 2; }' >two.c
langc "$ARM" -c one.c two.c
quiet tool ld.lld -r one.o two.o -o both.o
has "$(tool nm both.o)" "T two"
quiet tool ld.lld "$ARM" -r -b binary two.c -o data.o
has "$(tool objdump -f data.o)" elf64-littleaarch64
refused "undefined symbol: two" tool ld.lld -e start one.o -o program
refused "unknown argument" tool ld.lld --nonsense one.o -o program
refused "unknown target" tool ld.lld --target=nonsense -v
[[ ! -e program ]]

langc "$WIN" -c one.c two.c
echo '-m i386pep -e start' >flags
quiet tool ld.lld @flags one.o two.o -o first.exe
quiet tool ld.lld "$WIN" -e start one.o two.o -o second.exe
cmp first.exe second.exe
same "$(status_of langc run second.exe)" 2

compile_wasm -c one.c two.c
quiet tool ld.lld --target=wasm32-wasi --entry=start one.o two.o -o both.wasm
has "$(tool inspect both.wasm)" "WebAssembly program"
