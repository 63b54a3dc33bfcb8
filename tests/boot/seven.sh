#!/usr/bin/env bash
# A kernel in bitcode, C or Lang puts a 7 on the screen and returns, from a floppy and a hard disk.
# For each: x86_64 i686
. "$(dirname "$0")/../harness.sh"
. "$ROOT/tests/boot/shared/pc.sh"
target=$1-pc-none-eabi qemu=qemu-system-${1/i686/i386}
declare -A code_segment=([x86_64]=CS64 [i686]=CS32)

printf 'define void @_start() {\n store i8 55, ptr inttoptr (i32 753664 to ptr)\n ret void\n}\n' >seven.ll
llvm-as seven.ll
echo "void _start(void) { *(volatile char *)0xB8000 = '7'; }" >seven.c
for source in seven.bc seven.c "$ROOT/examples/boot.lang"; do
    quiet langc "$source" -target "$target" -nostdlib -static --boot-image -o boot.img
    same "$(stat -c %s boot.img)" 1474560
    for interface in floppy ide; do
        shows "7 " "$qemu" -drive "file=boot.img,format=raw,if=$interface"
        has "$REGISTERS" "${code_segment[$1]}"
    done
done
