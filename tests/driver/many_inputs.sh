#!/usr/bin/env bash
# Hundreds of sources and repeated flags in one command: all are linked, in order, with one warning.
. "$(dirname "$0")/../harness.sh"

for i in $(seq 450); do echo "int f$i(void) { return $i; }" >"f$i.c"; done
{
    seq -f 'int f%g(void);' 450
    echo '#include <stdio.h>'
    echo "int main(void) { printf(\"%d\", $(seq -s + -f 'f%g()' 450)); }"
} >main.c
seq -f '-Lfolder%g -lm' 3000 >flags
said=$(ulimit -v 2000000 && langc "$MUSL" ./*.c @flags -MD -dynamiclib -o sum 2>&1)
same "$(grep -c unused <<<"$said")" 1
prints 101475 sum
