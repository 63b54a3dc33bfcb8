#!/usr/bin/env bash
# --boot-image among the other flags.
. "$(dirname "$0")/../harness.sh"

echo 'int count = 1; void _start(void) { count++; }' >kernel.c
image=(langc "$BARE" --boot-image)
quiet "${image[@]}" -Wall -Werror -g kernel.c -o direct.img
quiet langc "$BARE" -c kernel.c
quiet "${image[@]}" kernel.o -Wl,-Map=kernel.map -o linked.img
cmp direct.img linked.img
has "$(cat kernel.map)" _start
"${image[@]}" kernel.o -o /dev/stdout | cmp - direct.img

# The same link as ELF, for a debugger.
quiet "${image[@]}" -g kernel.c -Wl,--oformat=elf -o kernel.elf
llvm-objcopy -O binary kernel.elf flat
cmp -n "$(stat -c %s flat)" flat direct.img
has "$(llvm-nm kernel.elf)" "9000 T _start"

has "$("${image[@]}" -### kernel.c 2>&1)" boot/sector.s
has "$("${image[@]}" -c kernel.c 2>&1)" "--boot-image is not used"
rm -- *.img *.elf *.map flat

echo '_start: () ~> void {}' >kernel.lang
refused "use -target x86_64-none-elf" langc --boot-image kernel.c
refused "use -target x86_64-none-elf" langc run --boot-image kernel.lang
refused "not for x86_64-windows-gnu" langc "$WIN" --boot-image kernel.c
for flag in -shared -r -pie -static-pie -m16 -Ttext=0x1000 -Tkernel.c -Wl,-e,main -Wl,--entry=main; do
    refused "cannot be used together" "${image[@]}" kernel.c "$flag"
done
refused "calls _start, not main" "${image[@]}" -x c - <<<'int main(void) { return 0; }'
refused "thread-local" "${image[@]}" -x c - <<<'_Thread_local int count; void _start(void) { count++; }'
refused "placed with .bss" "${image[@]}" kernel.o -x assembler - <<<'.section large, "awl"; .byte 1'
only_files kernel.c kernel.lang kernel.o
