#!/usr/bin/env bash
# Firmware with its own script and memcpy links, and has no semihosting call in it.
. "$(dirname "$0")/../harness.sh"

use_installed thumbv6m-none-eabi
cat >fw.c <<'E'
#include <stddef.h>
#include <stdint.h>
void *memset(void *to, int byte, size_t size) { for (char *p = to; size--;) *p++ = byte; return to; }
void *memcpy(void *to, const void *from, size_t size) { while (size--) ((char *)to)[size] = ((char *)from)[size]; return to; }
struct { char bytes[256]; } block, copy;
volatile uint64_t a = 9, b = 2;
volatile float x = 2;
void reset(void) { copy = block; block = (__typeof__(block)){0}; a /= b; x *= x; }
E
echo 'ENTRY(reset) SECTIONS { .text 0x08000000 : { *(.text*) } }' >fw.ld
quiet langc --target=thumbv6m-none-eabi -mcpu=cortex-m0 -Os -ffreestanding -nostartfiles -T fw.ld fw.c -o fw.elf
has "$(llvm-readobj -A fw.elf)" "ARM v6S-M"
(($(llvm-readelf -h fw.elf | awk '/Entry/ { print $4 }') % 2 == 1))

printf '__flash = 0x08000000; __flash_size = 64K; __ram = 0x20000000; __ram_size = 8K; __stack_size = 1K;\nINCLUDE picolibc.ld\n' >board.ld
echo 'int main(void) { for (;;); }' >main.c
quiet langc --target=arm-none-eabi -mcpu=cortex-m4 -T board.ld main.c -o board.elf
has "$(llvm-readelf -S board.elf)" 08000000
lacks "$(llvm-objdump -d board.elf)" bkpt
