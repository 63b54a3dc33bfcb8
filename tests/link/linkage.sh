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
