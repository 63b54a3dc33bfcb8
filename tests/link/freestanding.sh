#!/usr/bin/env bash
# Bare metal: scripts, addresses, flat binaries, and builtins that need no operating system.
. "$(dirname "$0")/../harness.sh"

cat >kernel.c <<'E'
#include <stdint.h>
static const char text[] = "hello";
volatile uint64_t wide = 1ULL << 40;
void _start(void) {
    volatile char *screen = (char *)0xB8000;
    for (const char *letter = text; *letter; letter++) *screen = *letter;
}
E
for target in x86_64-pc-none-eabi i686-none-elf; do
    quiet langc -target "$target" -nostdlib kernel.c -Ttext 0x1000 -o kernel.elf
    has "$(llvm-readelf -h kernel.elf)" "Entry point address:               0x1000"
    quiet langc -target "$target" -nostdlib kernel.c -Ttext=0x1000 --oformat binary -o kernel.bin
    llvm-objcopy -O binary -j .text kernel.elf text.bin
    cmp -n 8 text.bin kernel.bin
    grep -q hello kernel.bin
done
printf 'ENTRY(_start)\nSECTIONS { .text 0x100000 : { *(.text*) } }\n' >kernel.ld
quiet langc "$BARE" -m32 -T kernel.ld kernel.c -o kernel.elf
has "$(llvm-readelf -h kernel.elf)" 0x100000
has "$(llvm-readelf -h kernel.elf)" 80386

# Linux gives a static program no thread-local storage either, so a stack protector would crash here.
cat >divide.c <<'E'
#ifdef __x86_64__
typedef unsigned __int128 Wide;
#else
typedef unsigned long long Wide;
#endif
volatile Wide large = (Wide)42 << (sizeof(Wide) * 6), unit = (Wide)1 << (sizeof(Wide) * 6);
__attribute__((force_align_arg_pointer)) void _start(void) {
    long result = (long)(large / unit + large % unit);
#ifdef __x86_64__
    __asm__ volatile("syscall" ::"a"(60), "D"(result));
#else
    __asm__ volatile("int $0x80" ::"a"(1), "b"(result));
#endif
}
E
for target in x86_64-none-elf i686-none-elf; do
    same "$(status_of langc run -target "$target" divide.c)" 42
done
write_hi
refused "has no C library" langc "$BARE" hi.c
