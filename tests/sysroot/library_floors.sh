#!/usr/bin/env bash
# A library that needs a newer glibc than the floor is refused; one that does not is added.
. "$(dirname "$0")/../harness.sh"

langc sysroot install x86_64-linux-gnu.2.17
refused "needs GLIBC_2.25, but x86_64-linux-gnu.2.17 is for glibc 2.17" langc sysroot add x86_64-linux-gnu.2.17 libssl-dev
lacks "$(langc sysroot list)" libssl
langc sysroot add x86_64-linux-gnu.2.17 zlib1g-dev
printf '#include <stdio.h>\n#include <zlib.h>\nint main(void) { puts(zlibVersion()); }\n' >version.c
quiet langc --target=x86_64-linux-gnu.2.17 version.c -lz -o version
prints 1.2.11 version

langc sysroot add x86_64-linux-gnu zlib1g-dev
refused "langc run -target" langc run version
prints 1.2.11 --target=x86_64-linux-gnu.2.17 version
