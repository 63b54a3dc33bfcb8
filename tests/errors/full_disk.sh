#!/usr/bin/env bash
# On a full disk, langc says so, leaves nothing behind, and the previous output stays.
. "$(dirname "$0")/../harness.sh"

if [[ ${1:-} != inside ]]; then
    TMPDIR=$PWD unshare -rm bash "$ROOT/tests/errors/full_disk.sh" inside
    exit
fi
mkdir small
mount -t tmpfs -o size=128k none small
echo 'char large[1 << 20] = {1}; int main(int n, char **v) { return large[n]; }' >large.c
printf '.data\n.fill 1000000, 1, 1\n' >large.s
echo previous >small/out.exe
check() {
    refused "No space left" "$@" -o small/out.exe
    same "$(ls -A small) $(<small/out.exe)" "out.exe previous"
}
check langc "$GNU" large.c
check langc "$WIN" large.c
check langc "$GNU" -c large.c
check langc "$GNU" -c large.s
seq -f "int function%g(void) { return 0; }" 3000 >many.c
check langc "$GNU" -emit-llvm -r -S many.c
check env TMPDIR="$PWD/small" langc "$GNU" large.c
umount small
