#!/usr/bin/env bash
# Each way of linking gives that kind of file, and it runs.
. "$(dirname "$0")/../harness.sh"

write_hi
kind_of() {
    local headers
    headers=$(llvm-readelf -hl "$1")
    echo "$(awk '/^ *Type:/ { print $2 }' <<<"$headers") $(sed -n 's/.*interpreter: \(.*\)]/\1/p' <<<"$headers")"
}
check() {
    quiet langc "${@:2}" hi.c -o hi
    same "$(kind_of hi)" "$1"
    prints hi hi
}
check "DYN /lib64/ld-linux-x86-64.so.2" "$GNU"
check "EXEC /lib64/ld-linux-x86-64.so.2" "$GNU" -no-pie
check "DYN /lib/ld-linux-aarch64.so.1" "$ARM"
for cpu in x86_64 aarch64; do
    check "EXEC " -target "$cpu-linux-gnu" -static
    check "DYN " -target "$cpu-linux-gnu" -static-pie
    check "EXEC " -target "$cpu-linux-musl" -lm -lc -pthread
    check "DYN " -target "$cpu-linux-musl" -static-pie
    check "DYN /lib/ld-musl-$cpu.so.1" -target "$cpu-linux-musl" -dynamic
    check "DYN /lib/ld-musl-$cpu.so.1" -target "$cpu-linux-musl" -rdynamic
done
refused "cannot be used together" langc "$MUSL" -static -dynamic hi.c

echo 'int part(void) { return 0; }' >part.c
quiet langc "$GNU" -r hi.c part.c -o both.o
has "$(llvm-nm both.o)" "T part"
prints hi "$GNU" both.o

# Build systems close a static library with -Bdynamic even in a static program.
for flags in "$MUSL" "$MUSL -static-pie" "$GNU -static"; do
    read -ra words <<<"$flags"
    prints hi "${words[@]}" hi.c -Wl,-Bstatic -lm -Wl,-Bdynamic -lpthread
done
prints hi "$MUSL" hi.c -Wl,--dynamic-linker=/lib/ld-musl-x86_64.so.1
prints hi "$GNU" hi.c -Wl,--push-state,-Bstatic -lresolv -Wl,--pop-state
refused "leave -Bstatic on" langc "$MUSL" -dynamic hi.c -Wl,-Bstatic -lm

# `langc run` finds the shared libraries that it linked.
mkdir lib
echo 'int part(void); int main(void) { return part() + 4; }' >user.c
for target in "$GNU" "$ARM" "$MUSL" "$WIN"; do
    rm -f lib/*
    name=lib/libpart.so
    [[ $target != "$WIN" ]] || name=lib/part.dll
    quiet langc "$target" -shared -fPIC part.c -o "$name"
    same "$(status_of langc run "$target" user.c -Llib -lpart)" 4
done
langc "$GNU" -shared -fPIC hi.c -o libhi.so
refused "libhi.so needs glibc" langc "$MUSL" user.c libhi.so
