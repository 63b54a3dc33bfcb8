#!/usr/bin/env bash
# A floor covers headers, start files and libraries together.
. "$(dirname "$0")/../harness.sh"

for version in 2.17 2.34 2.41; do use_installed "x86_64-linux-gnu.$version"; done
old=--target=x86_64-linux-gnu.2.17
flags=(-O2 -D_GNU_SOURCE -D_FORTIFY_SOURCE=2)
printf '#include <string.h>\nint main(int n, char **v) { char b[4]; return !strlcpy(b, *v, 4); }\n' >new.c
refused "undeclared" langc "$old" "${flags[@]}" -c new.c
quiet langc --target=x86_64-linux-gnu.2.41 "${flags[@]}" new.c -o new
quiet langc run new

quiet langc "$old" "$PROGRAMS/threads.cpp" -pthread -o threads
same "$(llvm-readelf -V threads | grep -o 'GLIBC[A-Z]*_[0-9.]*' | sort -V | tail -n 1)" GLIBC_2.17
lacks "$(llvm-readelf -d threads)" libgcc_s
same "$(./threads)" "once 1, future 42, destroyed 2, caught"
same "$(langc "$old" -dumpmachine)" x86_64-linux-gnu

printf '#include <sys/stat.h>\nint dep(void) { struct stat s; return stat(".", &s); }\n' >dep.c
echo 'int dep(void); int main(void) { return dep(); }' >m.c
langc --target=x86_64-linux-gnu.2.34 -shared -fPIC dep.c -o libdep.so
refused "libdep.so needs GLIBC_2.33" langc "$old" m.c -L. -ldep
quiet langc run --target=x86_64-linux-gnu.2.34 m.c ./libdep.so

for version in 2.99 2.x 2.20; do
    refused "it has 2.17, 2.28, 2.31, 2.34, 2.36, 2.41" langc "--target=x86_64-linux-gnu.$version" m.c
done
refused "it has 2.41;" langc --target=riscv64-linux-gnu.2.17 m.c
refused "takes no version" langc --target=x86_64-linux-musl.1.2 m.c
same "$(langc sysroot path x86_64-unknown-linux-gnu.2.36)" "$(langc sysroot path x86_64-linux-gnu)"
