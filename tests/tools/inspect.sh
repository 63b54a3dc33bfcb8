#!/usr/bin/env bash
# inspect tells what a file is for and what it needs.
. "$(dirname "$0")/common.bash"

# facts FILE KEYS...: their values in the JSON form.
facts() {
    tool inspect --json "$1" | python3 -c 'import json, sys
facts = json.load(sys.stdin)
print(*(facts[key] for key in sys.argv[1:]))' "${@:2}"
}

write_hi
langc "$ARM" hi.c -Wl,-rpath,"\$ORIGIN/lib:/opt/é" -lm -o dynamic
same "$(facts dynamic format kind target linkage needed runpath)" \
    "ELF program aarch64-linux-gnu dynamic ['libm.so.6', 'libc.so.6'] ['\$ORIGIN/lib', '/opt/é']"
has "$(tool inspect dynamic)" "glibc floor   2.34, for __libc_start_main"
same "$(tool inspect dynamic | awk '$2 == ".text" { print $1 }')" "$(llvm-size -A dynamic | awk '$1 == ".text" { print $2 }')"
llvm-objcopy --strip-sections dynamic headless
same "$(facts headless target glibc needed sections)" "aarch64-linux-gnu 2.34 ['libm.so.6', 'libc.so.6'] []"

langc "$GNU" -shared -fPIC hi.c -Wl,-soname,libhi.so.1,--disable-new-dtags,-rpath,$'/a\xff\e' -o libhi.so
same "$(facts libhi.so kind soname glibc rpath)" "shared library libhi.so.1 2.2 ['/a\\\\xff\\\\x1b']"
langc "$GNU" -s -static hi.c -o glibc
same "$(facts glibc target linkage glibc symbols)" "x86_64-linux-gnu static None False"
langc "$MUSL" -s hi.c -o musl
same "$(facts musl target linkage needed)" "x86_64-linux-musl static []"
langc "$MUSL" -dynamic hi.c -o musl
same "$(facts musl target linkage)" "x86_64-linux-musl dynamic"
echo 'void _start(void) { for (;;); }' >bare.c
langc "$BARE" bare.c -o bare
same "$(facts bare target linkage)" "x86_64-none-elf static"
langc "$ARM" -c hi.c
same "$(facts hi.o kind architecture target linkage)" "object aarch64 None None"

printf 'LIBRARY answer.dll\nEXPORTS\nanswer\n' >answer.def
langc dlltool -d answer.def -l libanswer.a
echo 'int answer(void); int main(void) { return answer(); }' >main.c
langc "$WIN" main.c libanswer.a -Wl,--delayload=answer.dll -o main.exe
same "$(facts main.exe format target needed delay_loaded)" \
    "PE x86_64-windows-gnu ['KERNEL32.dll', 'msvcrt.dll', 'answer.dll'] ['answer.dll']"

echo '__attribute__((import_module("host"), import_name("answer"))) int answer(void); int twice(void) { return 2 * answer(); }' >twice.c
compile_wasm twice.c -Wl,--no-entry,--export=twice -o twice.wasm
same "$(facts twice.wasm format target needed)" "WebAssembly wasm32-wasip1 ['host']"

refused "hi.c is not an ELF, PE or WebAssembly file" tool inspect hi.c
refused "is an archive" tool inspect libanswer.a
refused "cannot read absent" tool inspect absent
for file in dynamic headless main.exe twice.wasm; do
    head -c $(($(stat -c %s $file) / 2)) $file >half
    refused "cannot read half: " tool inspect half
done
