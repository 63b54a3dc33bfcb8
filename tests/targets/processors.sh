#!/usr/bin/env bash
# -march and -mcpu reach C, assembly and IR, with or without -flto, whatever the host's processor.
. "$(dirname "$0")/../harness.sh"

printf '#include <arm_acle.h>\nunsigned sum(unsigned a, unsigned b) { return __crc32w(a, b); }\n' >c.c
echo 'crc32w w0, w0, w1' >s.s
printf 'define i32 @sum(i32 %%a, i32 %%b) {\n  %%r = call i32 @llvm.aarch64.crc32w(i32 %%a, i32 %%b)\n  ret i32 %%r\n}\n' >ir.ll
for flag in -march=armv8-a+crc -mcpu=cortex-a72; do
    quiet langc --target=aarch64-linux-musl -O2 "$flag" -c c.c s.s ir.ll
    for object in c.o s.o ir.o; do has "$(llvm-objdump -d "$object")" crc32w; done
    for source in c.c ir.ll; do
        quiet langc --target=aarch64-linux-musl -O2 "$flag" -flto -shared "$source" -o lto.so
        has "$(llvm-objdump -d lto.so)" crc32w
    done
done
lacks "$(langc "$GNU" -dM -E - </dev/null)" __AVX2__
has "$(langc "$GNU" -march=x86-64-v3 -dM -E - </dev/null)" __AVX2__
