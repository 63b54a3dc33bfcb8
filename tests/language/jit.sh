#!/usr/bin/env bash
# `langc run` of one source or module starts no linker and makes no executable.
. "$(dirname "$0")/../harness.sh"

cat >echo.lang <<'END'
import "printf.void";
getchar: () ~> int;
atexit: (*(() ~> void)) ~> int;
bye: () ~> void { printf(" bye\n"); }
main: (argc: int, argv: **char) ~> int {
    atexit(bye);
    printf("%s %c", argv[argc - 1], getchar());
    return argc;
}
END
status=0
said=$(strace -f -e trace=execve -o trace langc run echo.lang -- one "two words" <<<x) || status=$?
same "$status $said" "3 two words x bye"
same "$(grep -c execve trace)" 1

cat >module.c <<'END'
#include <math.h>
#include <stdio.h>
static _Thread_local volatile double value = 2;
__attribute__((constructor(102))) static void second(void) { printf("2 "); }
__attribute__((constructor(101))) static void first(void) { fputs("1 ", stdout); }
__attribute__((destructor)) static void last(void) { puts(" 3"); }
int main(void) { printf("%g", pow(value, 3) + (double)((__int128)value / (__int128)value)); }
END
langc -c -emit-llvm module.c
langc -S -emit-llvm -fno-pic module.c
prints "1 2 9 3" module.bc
prints "1 2 9 3" -O2 module.ll -lm
langc -c -emit-llvm "$ROOT/examples/primes.lang"
has "$(langc run primes.bc)" "43 47"

echo 'missing: () ~> void; { missing(); }' >missing.lang
refused "undefined symbol: missing" langc run missing.lang
echo 'define void @f() { ret void }' >headless.ll
refused "has no \`main\`" langc run headless.ll
echo 'raise: (int) ~> int; { raise(15); }' >killed.lang
same "$(status_of langc run killed.lang 2>/dev/null)" $((128 + 15))

# What the JIT would get wrong is linked.
linked() {
    printf '#include <stdio.h>\n%s\nint main(void) { printf("%%d\\n", %s); }\n' "$1" "$2" >linked.c
    langc -c -emit-llvm linked.c
    prints 2 linked.bc -- argument
}
linked '__attribute__((section("set"), retain, used)) static int a, b; extern int __start_set[], __stop_set[];' \
    '(int)(__stop_set - __start_set)'
linked 'int n; void set(void) { n = 2; } __attribute__((section(".init_array"))) void (*p)(void) = set;' n
linked 'int n; __attribute__((constructor)) void set(int count) { n = count; }' n
linked '__attribute__((target_clones("default", "avx2"))) int two(void) { return 2; }' 'two()'
