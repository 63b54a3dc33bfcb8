#!/usr/bin/env bash
# Lang and C call each other with random signatures, and agree on every value and layout.
# To try other seeds: c_abi.sh TARGET SEED...
# For each: x86_64-linux-gnu aarch64-linux-gnu i686-linux-gnu armv7-linux-gnueabihf
# For each: powerpc64le-linux-gnu s390x-linux-gnu riscv64-linux-gnu loongarch64-linux-gnu
# For each: x86_64-linux-musl aarch64-linux-musl i686-linux-musl armv7-linux-musleabihf riscv64-linux-musl
# For each: x86_64-windows-gnu i686-windows-gnu x86_64-windows-ucrt wasm32-wasip1
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
target=--target=$1
case $1 in loongarch64-* | i686-windows-*) use_extra_emulators ;; esac
seeds=("${@:2}")
((${#seeds[@]})) || seeds=(1 2 3 4)

langc "$target" -dM -E -x c /dev/null >macros
[[ $1 != i686-linux-musl ]] || echo LACKS_FLOAT128 >>macros # its runtime does, for C too
for seed in "${seeds[@]}"; do
    python3 -B "$ROOT/tests/language/generators/abi.py" "$seed" macros
    # An optimised side relies on what the other owes it, such as extended integers.
    quiet langc "$target" -O$((seed % 2 * 2)) -fverify-intermediate-code -c left.lang -o left.o
    quiet langc "$target" -O$((2 - seed % 2 * 2)) -std=c23 -Wno-psabi -c right.c -o right.o
    quiet langc "$target" main.c left.o right.o -o program.exe
    langc run program.exe >said || fail "$(grep wrong said || tail -n 1 said)"
    has "$(tail -n 1 said)" agreed
done
