#!/usr/bin/env bash
# -emit-llvm -r makes one module of sources, modules and -flto objects.
. "$(dirname "$0")/../harness.sh"

printf '#include <stdio.h>\nint a(void), b(void);\nint main(void) { printf("%%d\\n", a() + b()); }\n' >main.c
printf 'define i32 @a() {\n  ret i32 40\n}\n' >a.ll
echo 'int b(void) { return 2; }' >b.c
langc "$ARM" -flto -c b.c

quiet langc "$ARM" -emit-llvm -r main.c a.ll b.o -o all.bc
prints 42 "$ARM" all.bc
quiet langc "$ARM" -emit-llvm -r main.c a.ll b.o -o again.bc
cmp all.bc again.bc
quiet langc "$ARM" -emit-llvm -r -S all.bc -o all.ll
has "$(<all.ll)" "define i32 @a()"

refused "multiply defined" langc "$ARM" -emit-llvm -r b.c b.o -o twice.bc
langc "$ARM" -c b.c
refused "b.o is not bitcode" langc "$ARM" -emit-llvm -r main.c b.o -o twice.bc
[[ ! -e twice.bc ]]
