#!/usr/bin/env bash
# Several processes generate a large source's code, and its object is that of one, on any number of cores.
# For each: x86_64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../harness.sh"

{
    cat <<'END'
#include <stdio.h>
static volatile unsigned state = 1;
static _Thread_local unsigned calls;
static unsigned jump(unsigned n) { static void *const to[] = {&&odd, &&even}; goto *to[n & 1]; odd: return state; even: return 2; }
__attribute__((weak)) unsigned weak(void) { return 3; }
unsigned first(void) { return 4; }
unsigned other_name(void) __attribute__((alias("first")));
__attribute__((constructor)) static void start(void) { state += 5; }
static const char *const words = "one\0two";
const char *chosen;
__attribute__((noinline)) void choose(void) { chosen = words + 4; }
#define FIVE(x) x x x x x
#define STEP(n, next) __attribute__((noinline)) static unsigned step##n(unsigned a) { \
    FIVE(FIVE(FIVE(state = state * n + a;))) calls++; \
    if (a == 1) puts("one"); \
    return next(a + jump(a) + weak() + other_name()); }
static unsigned step0(unsigned a) { return a; }
END
    for n in {1..70}; do echo "STEP($n, step$((n - 1)))"; done
    cat <<'END'
__attribute__((used, retain)) void retained(void) {}
int main(void) {
    unsigned result = step70(1);
    choose();
    printf("%u %u %u %td\n", result, state, calls, chosen - words);
}
END
} >large.c
build=(langc -target "$1" -O2 -fPIC -Wall -ffunction-sections -MD -c large.c)

strace -f -o trace -e trace=openat "${build[@]}" -o split.o
grep -q split.o.2.o trace
has "$(<split.d)" stdio.h
LANGC_JOBS=1 quiet "${build[@]}" -o serial.o
cmp split.o serial.o
quiet "${build[@]}" -g -o whole.o
symbols() {
    llvm-nm --defined-only --format=posix "$1" | awk '$1 !~ /^(\$|\.)/ { print $1, $2 }'
}
same "$(symbols split.o)" "$(symbols whole.o)"
prints "$(langc run -target "$1" whole.o)" -target "$1" split.o

lacks "linked $(langc -target "$1" split.o -Wl,--gc-sections,--icf=safe -o program 2>&1)" split.o
has "$(llvm-nm program)" retained

said=$("${build[@]}" -Wframe-larger-than=1 -o split.o 2>&1)
same "$(grep -c "in 'step70'" <<<"$said")" 1
only_files large.c program serial.d serial.o split.d split.o trace whole.d whole.o
