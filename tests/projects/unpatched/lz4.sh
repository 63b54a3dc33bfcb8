#!/usr/bin/env bash
# LZ4: plain makefiles, with a DLL, an import library and resources on Windows.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

enter_source lz4
eval "$(langc env "$1")"
export CFLAGS=-O1
[[ $1 != *-windows-* ]] || export TARGET_OS=MINGW64
step make
built_for "$1" "$(find programs -name lz4 -o -name lz4.exe)"
step make -C tests fuzzer frametest
for test in fuzzer frametest; do
    step "$EMULATOR" tests/$test -i20 -s1
    has "${SAID,,}" "all tests completed"
done
