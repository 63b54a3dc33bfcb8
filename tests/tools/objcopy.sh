#!/usr/bin/env bash
# objcopy makes firmware images, embeds data, splits debug information and renames, as GNU's does.
. "$(dirname "$0")/common.bash"

# both ARGUMENTS...: writes the files "ours" and "theirs".
both() {
    quiet tool objcopy "$@" ours
    objcopy "$@" theirs
}

cat >firmware.ld <<'END'
SECTIONS {
    .text 0x8000 : { *(.text*) }
    .data 0x200000 : AT(0x8100) { *(.data*) }
    /DISCARD/ : { *(.eh_frame*) *(.note*) }
}
END
echo 'int counter = 7; void _start(void) { for (;;) counter++; }' >firmware.c
langc "$BARE" -nostdlib firmware.c -T firmware.ld -o firmware.elf
for flags in '' '-j .text' '-R .text' '--gap-fill 0xff --pad-to 0x8200'; do
    read -ra words <<<"$flags"
    both -O binary "${words[@]}" firmware.elf
    cmp ours theirs
done
tool objcopy -O binary firmware.elf firmware.bin
same "$(stat -c %s firmware.bin)" 260
for format in ihex srec; do
    tool objcopy -O $format firmware.elf firmware.text
    objcopy -I $format -O binary firmware.text back.bin
    cmp firmware.bin back.bin
done
tool objcopy -I binary -O ihex --change-addresses 0x8000000 firmware.bin moved.hex
has "$(cat moved.hex)" :020000040800F2
tool objcopy -I ihex -O binary moved.hex back.bin
cmp firmware.bin back.bin
has "$(tool objdump -hw firmware.elf)" "0000000000200000  0000000000008100"

printf 'hi\0' >greeting.txt
tool objcopy -I binary -O elf64-x86-64 -B i386:x86-64 \
    --rename-section .data=.rodata,alloc,load,readonly,data,contents greeting.txt greeting.o
has "$(nm greeting.o)" "R _binary_greeting_txt_start"
echo 'int puts(const char *); extern char _binary_greeting_txt_start[];
int main(void) { return puts(_binary_greeting_txt_start) < 0; }' >main.c
langc "$GNU" -g main.c greeting.o -o main
same "$(./main)" hi

langc "$WIN" -g -x c - -o main.exe <<<'int main(void) { return 0; }'
for program in main main.exe; do
    tool objcopy --only-keep-debug $program $program.debug
    tool objcopy --strip-all --add-gnu-debuglink=$program.debug $program
    has "$(gdb -nx -batch -ex 'info line main' $program)" "Line "
    rm $program.debug
    lacks "$(gdb -nx -batch -ex 'info line main' $program 2>&1)" "Line "
done
same "$(./main)" hi

write_symbols
langc "$GNU" -g -c symbols.c
printf '\xef\xbb\xbfdata # kept\r\n\r\nfunction\r\n' >names
printf 'data\nfunction\n' >plain
echo 'data other' >pairs
for flags in '--redefine-sym data=other' --redefine-syms=pairs '--localize-symbol function' '-G data' \
    '-w -L weak_*' '-W data' --globalize-symbol=local --localize-hidden --prefix-symbols=my_ \
    --keep-global-symbols=plain; do
    read -ra words <<<"$flags"
    both "${words[@]}" symbols.o
    same "$(nm ours)" "$(nm theirs)"
    [[ $(nm ours) != "$(nm symbols.o)" ]] || fail "$flags changed nothing"
done
tool objcopy --keep-global-symbols=names symbols.o ours
same "$(nm ours)" "$(nm theirs)"
langc "$WIN" -c symbols.c -o windows.o
tool objcopy --redefine-sym data=other windows.o
has "$(tool nm windows.o)" "D other"

tool objcopy --add-section .extra=plain --set-section-flags .extra=alloc,readonly --set-section-alignment .data=64 symbols.o
tool objcopy --update-section .extra=pairs --compress-debug-sections=zstd symbols.o symbols.o
has "$(objdump -h -j .data symbols.o)" '2**6'
has "$(readelf -t symbols.o)" ZSTD
tool objcopy --dump-section .extra=dumped symbols.o /dev/null
cmp dumped pairs

before=$(cksum ./*)
refused "unknown format 'tekhex'" tool objcopy -O tekhex main ours
refused "#embed" tool objcopy -I binary -O pe-x86-64 greeting.txt ours
refused "not an ELF file" tool objcopy -O binary main.exe ours
refused "takes NAME=VALUE" tool objcopy --redefine-sym data symbols.o
refused "expected two names" tool objcopy --redefine-syms plain symbols.o
refused "unknown section flag 'loud'" tool objcopy --set-section-flags .data=loud symbols.o
refused "takes a number" tool objcopy -O binary --gap-fill 256 firmware.elf ours
refused "only go with -O binary" tool objcopy -O ihex --gap-fill 0 firmware.elf ours
refused "no section called .absent" tool objcopy --dump-section .absent=new symbols.o
refused "not supported for COFF" tool objcopy --localize-symbol other windows.o
refused "cannot read absent" tool objcopy --add-gnu-debuglink absent main
same "$(cksum ./*)" "$before"
