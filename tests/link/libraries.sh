#!/usr/bin/env bash
# Linker flags keep their order, and langc adds nothing that changes their meaning.
. "$(dirname "$0")/../harness.sh"

mkdir lib
for name in one two; do
    echo "int $name(void) { return 1; }" >"$name.c"
    langc "$GNU" -fPIC -c "$name.c"
    langc "$GNU" -shared "$name.o" -Wl,-soname,"lib$name.so" -o "lib/lib$name.so"
    llvm-ar rc "lib/lib$name.a" "$name.o"
done
echo 'int one(void), two(void); int main(void) { return one() + two(); }' >m.c
# shellcheck disable=SC2016 # the loader expands it
quiet langc "$GNU" m.c -Llib -Wl,-Bstatic -lone -Wl,-Bdynamic -ltwo -Wl,-rpath,'$ORIGIN/lib' -o m
has "$(llvm-readelf -d m)" libtwo.so
lacks "$(llvm-readelf -d m)" libone.so
same "$(status_of ./m)" 2

echo 'int keep(void) { return 1; } int hide(void) { return 2; }' >v.c
echo 'V1 { global: keep; absent; local: *; };' >v.map
quiet langc "$GNU" -shared -fPIC v.c -Wl,--version-script,v.map -o libv.so
has "$(llvm-readelf --dyn-syms libv.so)" keep@@V1
lacks "$(llvm-readelf --dyn-syms libv.so)" hide
refused absent langc "$GNU" -shared -fPIC v.c -Wl,--version-script,v.map,--no-undefined-version -o libv.so

write_hi
langc "$GNU" -g -c hi.c
sections() {
    langc "$GNU" hi.o "$@" -o hi
    llvm-readelf -S hi | { grep -oE '\.(debug_info|symtab)' || true; } | xargs
}
same "$(sections)" ".debug_info .symtab"
same "$(sections -Wl,-S)" .symtab
same "$(sections -s)" ""

printf '#include <math.h>\nint main(int n, char **v) { return cos(n) > 2; }\n' >math.c
refused "add -lm" langc "$GNU" math.c
langc "$GNU" -c "$PROGRAMS/exceptions.cpp"
refused "langc c++" langc "$GNU" exceptions.o
quiet langc c++ "$GNU" exceptions.o -static-libstdc++ -static-libgcc -o exceptions
lacks "$(llvm-readelf -d exceptions)" libstdc++
lacks "$(llvm-readelf -d exceptions)" libgcc_s
prints "caught 7" exceptions
