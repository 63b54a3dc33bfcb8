#!/usr/bin/env bash
# A freestanding program calls no C library, and its start-up code runs only if it asks.
. "$(dirname "$0")/../harness.sh"

quiet langc -target i686-none-elf -O2 -Wl,--image-base=0x100000 "$ROOT/examples/kernel.lang" -o kernel
status=0
said=$(timeout 60 qemu-system-i386 -kernel kernel -display none -serial stdio -no-reboot \
    -device isa-debug-exit,iobase=0xf4 </dev/null) || status=$?
same "$status $said" $'1 Hello from Lang\nNothing more to do'

cat >bare.lang <<'END'
struct Big { values: int[100]; };
index: &int := 3;
make: () ~> Big { return 0; }
seed: &Big := make();
leave: (status: long) ~> void { asm("syscall", "{rax},{rdi},~{rcx},~{r11}", (60 : long), status); }
begin: () ~> void {
    RUN
    copy: &Big := seed;
    copy.values[index] := 7;
    seed := copy;
    leave(seed.values[3]);
}
@naked _start: () ~> void { asm("call begin"); }
END
sed 's/RUN/v_run_units();/' bare.lang >runs.lang
sed 's/RUN/v_run_units(); index := 100;/' bare.lang >traps.lang
sed 's/RUN//' bare.lang >forgets.lang
for flags in "$BARE -O0" "$BARE -O2" "$MUSL -nostdlib -O2"; do
    read -ra words <<<"$flags"
    quiet langc "${words[@]}" runs.lang -o runs
    same "$(status_of ./runs)" 7
    quiet langc "${words[@]}" traps.lang -o traps
    same "$(status_of ./traps 2>/dev/null)" $((128 + 4))
    refused "call \`v_run_units();\`" langc "${words[@]}" forgets.lang
done

# C can make the call too.
echo 'seven: &int := 0; { seven := 7; }' >unit.lang
echo 'void v_run_units(void); extern int seven;
void _start(void) { v_run_units(); __asm__ volatile("syscall" :: "a"(60), "D"(seven)); }' >start.c
quiet langc "$BARE" -c unit.lang start.c
quiet langc "$BARE" unit.o start.o -o mixed
same "$(status_of ./mixed)" 7

echo 'f: () ~> void { asm("nonsense"); }' >bad.lang
refused "bad.lang:1:17: error: invalid instruction mnemonic" langc "$BARE" -c bad.lang
echo 'f: () ~> void { asm("nop", "r"); }' >bad.lang
refused "bad.lang:1:17: error: in this \`asm\`" langc "$BARE" -c bad.lang
echo '@naked f: () ~> void { x: &int := 1; }' >bad.lang
refused "has no stack frame" langc "$BARE" -c bad.lang
