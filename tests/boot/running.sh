#!/usr/bin/env bash
# `langc run` on an image: the serial port, the screen, and each way for a kernel to end.
. "$(dirname "$0")/../harness.sh"
. "$ROOT/tests/boot/shared/pc.sh"

# kernel STATEMENTS: makes kernel.img.
kernel() {
    printf '#include "pc.h"\nvoid _start(void) { %s }\n' "$1" >kernel.c
    quiet langc "$BARE" --boot-image kernel.c -o kernel.img
}

# ends STATUS COMMAND...: leaves its output in `out` and its messages in `err`.
ends() {
    local status=0
    timeout 60 "${@:2}" >out 2>err || status=$?
    [[ $status == "$1" ]] || fail "status $status, expected $1: $(cat err)"
}

exec </dev/null
ends 0 langc run "$BARE" -m32 --boot-image "$ROOT/examples/screen.c"
same "$(cat out err)" $'The screen showed:\nHello'

for status in 0 1 200; do
    kernel "say(\"bye\"); out(0xF4, $status); for (;;) continue;"
    ends "$status" langc run kernel.img
    same "$(cat out)|$(cat err)" "bye|"
done
mkdir 'nbd:a, é'
cp kernel.img 'nbd:a, é/-k'
ends 200 langc run -target x86_64-none-elf 'nbd:a, é/-k'
cmp kernel.img 'nbd:a, é/-k'
refused "which is not i686-none-elf" langc run -target i686-none-elf kernel.img
refused "install the package qemu-system-x86" env PATH= "$LANGC" run kernel.img
ends 126 langc run kernel.img -no-such-option
has "$(cat err)" "invalid option"

kernel 'while (!(in(0x3FD) & 1)) continue; out(0xF4, in(0x3F8));'
ends 65 langc run kernel.img <<<A

kernel '*(volatile char *)0xB80A2 = 27; __builtin_trap();'
ends 134 langc run kernel.img
has "$(cat err)" "the kernel reset the machine at 0x90"
has "$(cat err)" $'showed:\n\n ?'

kernel '__asm__ volatile("outw %0, %1" ::"a"((short)0x2000), "d"((short)0x604)); for (;;) continue;'
ends 0 langc run kernel.img

# One that never ends is stopped with langc.
kernel 'say("up"); for (;;) continue;'
langc run kernel.img >out &
eventually grep -q up out
qemu=$(pgrep -P $!)
kill $!
wait $! || status=$?
same "$status" $((128 + 15))
[[ ! -e /proc/$qemu ]]

# With a display, the screen is in a window, which stays when the kernel halts.
Xvfb -displayfd 3 -nolisten tcp 3>display 2>/dev/null &
eventually grep -q . display
export NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory
kernel "*(volatile char *)0xB8000 = '7'; say(\"up\");"
DISPLAY=:$(<display) langc run kernel.img >out 2>err &
eventually grep -q up out
has "$(pgrep -a -P $!)" "-display gtk"
sleep 0.5
kill $!
wait $! || true
same "$(grep -c 'screen showed' err)" 0
