#!/usr/bin/env bash
# The largest kernel arrives whole, on a machine whose memory is dirty and whose A20 line is off.
# For each: x86_64 i686
. "$(dirname "$0")/../harness.sh"
. "$ROOT/tests/boot/shared/pc.sh"
target=--target=$1-none-elf qemu=qemu-system-${1/i686/i386}

cat >large.c <<'END'
static const unsigned char noise[] = {
#embed "noise"
};
__attribute__((section("own_data"))) volatile unsigned own = 5;
__asm__(".pushsection own_zeros, \"aw\", @nobits; own_zero: .long 0; .popsection");
extern volatile unsigned own_zero;
volatile unsigned zeros[ZEROS / 4];
void _start(void) {
    unsigned hash = 0, dirt = own_zero;
    for (unsigned i = 0; i < sizeof noise; i++) hash = hash * 31 + ((volatile unsigned char *)noise)[i];
    for (unsigned i = 0; i < ZEROS / 4; i++) dirt |= zeros[i];
    char verdict = '7';
    if (hash != HASH || own != 5) verdict = 'L';
    if (dirt) verdict = 'Z';
    if (*(volatile unsigned *)0xF00000 != ~0U) verdict = 'D'; /* the memory was not dirty */
    *(volatile char *)0xB8000 = verdict;
}
END

# write_noise SIZE: prints its hash.
write_noise() {
    python3 -c '
import functools, random, sys
noise = random.Random(8).randbytes(int(sys.argv[1]))
open("noise", "wb").write(noise)
print(functools.reduce(lambda hash, byte: (hash * 31 + byte) % 2**32, noise))' "$1"
}

flags=("$target" --boot-image -O1 -std=c23 large.c -DHASH="$(write_noise $((400 * 1024 - 512)))U")
quiet langc "${flags[@]}" -DZEROS=$((14 * 1024 * 1024 - 16)) -o large.img

head -c 15M /dev/zero | tr '\0' '\377' >dirt
head -c 20K dirt >low_dirt
dirty=(-device 'loader,file=dirt,addr=0x100000,force-raw=on' -device 'loader,file=low_dirt,addr=0x1000,force-raw=on')
shows 7 "$qemu" "${dirty[@]}" -drive file=large.img,format=raw,if=floppy
shows 7 "$qemu" "${dirty[@]}" -drive file=large.img,format=raw,if=ide

# A boot manager on a hard disk: it turns A20 off, and enters the floppy's sector as 07C0:0000.
cat >manager.s <<'END'
        .code16
        .globl _start
_start: xor %ax, %ax
        mov %ax, %ds
        mov %ax, %es
        mov $0x7C00, %si
        mov $0x600, %di
        mov $512, %cx
        rep movsb
        ljmp $0, $moved
moved:  mov $0x0201, %ax
        mov $1, %cx
        xor %dx, %dx
        mov $0x7C00, %bx
        int $0x13
        mov $0x2400, %ax
        int $0x15
        ljmp $0x7C0, $0
        .org 510
        .word 0xAA55
END
quiet langc --target=i686-none-elf manager.s -Ttext 0x600 --oformat binary -o manager.img
truncate -s 1M manager.img
shows 7 "$qemu" "${dirty[@]}" -drive file=manager.img,format=raw,if=ide -drive file=large.img,format=raw,if=floppy
has "$REGISTERS" A20=1

shows "This kernel needs more memory" "$qemu" -m 8 -drive file=large.img,format=raw,if=ide
head -c 200K large.img >cut.img
shows "Cannot read the kernel" "$qemu" -drive file=cut.img,format=raw,if=none,id=cut \
    -device ide-hd,drive=cut,cyls=20,heads=4,secs=17
if [[ $1 == x86_64 ]]; then
    shows "This kernel needs a 64-bit processor" qemu-system-i386 -drive file=large.img,format=raw,if=ide
fi

refused "over 14 MiB" langc "${flags[@]}" -DZEROS=$((14 * 1024 * 1024 + 4)) -o over.img
for size in $((400 * 1024)) 3000000; do
    write_noise "$size" >/dev/null
    refused "over 400 KiB" langc "${flags[@]}" -DZEROS=4 -o over.img
    same "$(grep -c error: <<<"$SAID")" 1
done
[[ ! -e over.img ]]
