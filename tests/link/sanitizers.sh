#!/usr/bin/env bash
# Sanitizers and coverage find what they should where there is a runtime, and are refused elsewhere.
. "$(dirname "$0")/../harness.sh"
unset ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS

write_hi
cat >faults.c <<'END'
#include <stdlib.h>
int fault(char kind) {
    int *heap = calloc(2, sizeof *heap), result = 0x7fffffff;
    if (kind == 'h') result = heap[2];
    if (kind == 'o') result += kind;
    free(heap);
    return !result;
}
END
echo 'int fault(char); int main(int count, char **words) { return fault(*words[1]); }' >main.c
cat >loader.c <<'END'
#include <dlfcn.h>
int main(int count, char **words) {
    int (*fault)(char) = dlsym(dlopen("./libfaults.so", RTLD_NOW), "fault");
    return fault(*words[1]);
}
END
cat >faults.cpp <<'END'
struct Base { virtual ~Base() {} };
struct Derived : Base { int get() { return 0; } };
int main(int, char **words) {
    Base base;
    if (*words[1] == 'd') delete new int[2];
    if (*words[1] == 'v') return static_cast<Derived *>(&base)->get();
    try { throw 0; } catch (int status) { return status; }
}
END
cat >faults.lang <<'END'
malloc: (size_t) ~> *int;
free: (*int) ~> void;
read: (from: *int, index: int) ~> int { return from[index]; }
leak: (to: &*int) ~> void {
    local: &int := 0;
    to := &local;
}
main: (count: int, words: **char) ~> int {
    pointer: &*int := malloc(8);
    buffer: &int[2] := 0;
    defer free(pointer);
    switch (words[1][0]) {
    case 'h': return read(pointer, 2);
    case 's': return read(&buffer[0], 2);
    case 'r':
        leak(pointer);
        return read(pointer, 0);
    }
    return 0;
}
END

finds_both() {
    quiet "$1" none
    refused heap-buffer-overflow "$1" heap
    has "$SAID" faults.c:4
    refused "faults.c:5:29: runtime error: signed integer overflow" "$1" overflow
}

both=(-g "-fsanitize=address,undefined" -fno-sanitize-recover=all -Werror)
for target in -m64 "$GNU"; do
    quiet langc "$target" "${both[@]}" main.c faults.c -o both
    finds_both ./both
    quiet langc "$target" "${both[@]}" -shared -fPIC faults.c -o libfaults.so
    quiet langc "$target" "${both[@]}" main.c ./libfaults.so -o linked
    finds_both ./linked
    quiet langc "$target" "${both[@]}" -Wl,--as-needed,--gc-sections loader.c -o loaded
    finds_both ./loaded

    quiet langc "$target" -fsanitize=undefined main.c faults.c -o undefined
    has "$(./undefined overflow 2>&1)" "signed integer overflow"
    quiet langc "$target" -w -fsanitize=address faults.cpp -o cxx
    quiet ./cxx none
    refused alloc-dealloc-mismatch ./cxx delete
    quiet langc "$target" -w -fsanitize=undefined,vptr faults.cpp -o cxx
    has "$(./cxx vptr 2>&1)" "does not point to an object of type 'Derived'"
done

quiet langc -g -fsanitize=address,undefined faults.lang -o lang
quiet ./lang none
for kind in heap-buffer-overflow stack-buffer-overflow; do
    refused "$kind" ./lang "$kind"
    has "$SAID" faults.lang:3
done
refused stack-use-after-return ./lang return
has "$SAID" faults.lang:3
refused heap-buffer-overflow langc run -fsanitize=address faults.lang -- heap

# The flag alone brings the runtime, and its absence is explained.
langc -fsanitize=address -c main.c faults.c
quiet langc -fsanitize=address main.o faults.o -o apart
refused heap-buffer-overflow ./apart heap
refused "needs that flag in the program's link too" langc main.o faults.o
refused "needs that flag in the program's link too" langc main.c ./libfaults.so
lacks "$(langc -### -fsanitize=address -fno-sanitize-link-runtime main.o 2>&1)" libclang_rt
lacks "$(langc -### -fsanitize=address -r main.o 2>&1)" libclang_rt

# counted DATA LINE: how often that line ran.
counted() {
    llvm-cov gcov --stdout "$1" | awk -F: -v line="$2" '$2 == line { print $1 + 0 }'
}

for linkage in -pie -static; do
    quiet langc "$GNU" "$linkage" --coverage main.c faults.c -o "covered$linkage"
    "./covered$linkage" none
    "./covered$linkage" none
    same "$(counted "covered$linkage-faults.gcda" 6)" 2
done
quiet langc --coverage -shared -fPIC faults.c -o libcovered.so
quiet langc main.c ./libcovered.so -o uncovered
./uncovered none
same "$(counted libcovered.so-faults.gcda 6)" 1
quiet langc -w --coverage faults.cpp -o cxx
./cxx none
same "$(counted cxx-faults.gcda 4)" 1
for debug in -g -g0; do
    quiet langc "$debug" --coverage faults.lang -o "lang$debug"
    "./lang$debug" none
    same "$(counted "lang$debug-faults.gcda" 19)" 1
done
quiet langc -fprofile-instr-generate main.c faults.c -o profiled
./profiled none
has "$(llvm-profdata show --all-functions default.profraw)" "fault:"

for flag in -fsanitize=address -fsanitize=undefined; do
    refused "$flag cannot be used in a static link" langc "$flag" -static hi.c
    refused "$flag cannot be used in a static link" langc "$flag" -static-pie hi.c
done
refused "-shared-libsan needs a runtime" langc -fsanitize=address -shared-libsan hi.c
refused "minimal-runtime needs a runtime" langc -fsanitize=undefined -fsanitize-minimal-runtime hi.c
use_installed x86_64-linux-gnu.2.28
for target in "$ARM" "$MUSL" "$WIN" --target=x86_64-linux-gnu.2.28; do
    for flag in -fsanitize=address -fsanitize=undefined --coverage; do
        refused "$flag needs a runtime library" langc "$target" "$flag" hi.c
    done
done
use_installed x86_64-linux-gnu.2.41
prints hi --target=x86_64-linux-gnu.2.41 -fsanitize=address hi.c
