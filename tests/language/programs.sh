#!/usr/bin/env bash
# Each file in programs/ prints what its comments say, at -O0 and at -O2.
# For each: jit x86_64-linux-gnu x86_64-windows-gnu i686-windows-gnu aarch64-linux-musl s390x-linux-gnu
# For each: armv7-linux-gnueabihf i686-linux-musl powerpc64le-linux-gnu riscv64-linux-gnu wasm32-wasip1
. "$(dirname "$0")/../harness.sh"
. "$(dirname "$0")/../expectations.sh"

target=()
if [[ $1 != jit ]]; then
    use_installed "$1"
    target=(--target="$1")
fi
[[ $1 != i686-windows-* ]] || use_extra_emulators

for program in "$ROOT"/tests/language/programs/*.*; do
    for level in -O0 -O2; do runs_as_it_says "$program" "${target[@]}" "$level"; done
done
