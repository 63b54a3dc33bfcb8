#!/usr/bin/env bash
# What _start can count on: constructors and units have run, the stack is aligned, and floating
# point and vectors work.
# For each: x86_64 i686
. "$(dirname "$0")/../harness.sh"
. "$ROOT/tests/boot/shared/pc.sh"
image=(--target="$1-none-elf" --boot-image)

cat >kernel.cpp <<'END'
#include "pc.h"
struct Early { Early(const char *text) { say(text); } };
Early second("b");
__attribute__((init_priority(200))) Early first("a");
typedef float Floats __attribute__((vector_size(32)));
volatile Floats floats = {1, 2, 3, 4, 5, 6, 7, 8};
volatile long double half = 0.5L;
volatile unsigned long long wide = 6ULL << 40, unit = 1ULL << 40;
extern "C" void _start() {
    alignas(16) volatile char deep[60000];
    volatile char *volatile address = deep;
    *address = 1;
    Floats squares = floats * floats;
    bool is_right = squares[7] * half == 32 && wide / unit == 6 && (unsigned long)address % 16 == 0;
    say(is_right ? "d" : "wrong");
}
END
printf '{ asm("outb $%s, $%s", "{al},{dx}", %s, (0x3F8 : uint(16))); }\n' 0 1 "('c' : char)" >unit.lang
for flags in -O0 "-O2 -mavx2 -fPIC" "-Os -flto -Wl,--gc-sections"; do
    read -ra words <<<"$flags"
    prints abcd "${image[@]}" "${words[@]}" kernel.cpp unit.lang </dev/null
done

# Units run once, even in a kernel that also runs them itself.
echo '_start: () ~> void { v_run_units(); }' >again.lang
prints c "${image[@]}" again.lang unit.lang </dev/null

if [[ $1 == i686 ]]; then
    prints abd "${image[@]}" -march=i586 kernel.cpp -- -cpu pentium </dev/null
else
    # The local APIC's version register is near the top of the 4 GiB that are mapped.
    printf '#include "pc.h"\nvoid _start(void) { if (*(volatile int *)0xFEE00030) say("mapped"); }\n' >high.c
    prints mapped "${image[@]}" -mcmodel=large high.c </dev/null
fi
