#!/usr/bin/env bash
# Units run imports first, then files in command-line order, then main; an import exists once.
# For each: x86_64-linux-gnu x86_64-windows-gnu aarch64-linux-musl wasm32-wasip1 thumbv7m-none-eabi
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
target=--target=$1

mkdir lib
cat >lib/shared.lang <<'END'
import "printf.void";
private calls: &int := 0;
total: &int := 0;
say: (name: *const char) ~> void { printf("%s%d ", name, ++calls); }
{ say("shared"); }
END
echo '{ } import "lib/shared.lang"; { say("a"); total += 1; }' >a.lang
echo 'import "shared.lang"; private own: &int := 5; { say("b"); total += own; }' >b.lang
echo '(print "t ") (defun halve (n) (/ n 2))' >t.tp
cat >main.c <<'END'
#include <stdio.h>
extern int total;
double halve(double);
int main(void) { printf("main %d\n", (int)halve(total)); return 0; }
END

prints "shared1 a2 b3 t main 3" "$target" -Ilib a.lang b.lang t.tp main.c
prints "shared1 b2 t a3 main 3" "$target" -Ilib -O2 main.c b.lang t.tp a.lang lib/shared.lang
prints "shared1 a2 b3 t main 3" "$target" -Ilib -O2 -flto a.lang b.lang t.tp main.c

quiet langc "$target" -Ilib -O2 -ffunction-sections -c a.lang b.lang t.tp main.c
prints "shared1 b2 a3 t main 3" "$target" -Wl,--gc-sections b.o a.o t.o main.o
prints "shared1 a2 " "$target" a.o
langc ar rc libmain.a main.o
prints "shared1 a2 t main 0" "$target" a.o t.o -L. -lmain

# Two files that define one name clash, as they would in C.
echo 'total: &int := 1;' >clash.lang
refused "duplicate symbol: total" langc "$target" a.lang clash.lang
