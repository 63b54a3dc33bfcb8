#!/usr/bin/env bash
# libpng: CMake, NEON code, headers made with the preprocessor, and a zlib that was built and added first.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

allow cmake ctest ninja
eval "$(langc env "$1")"
enter_source zlib
CFLAGS=-O1 step ./configure --static --prefix="$SANDBOX/zlib"
step make install CFLAGS="-O1 -fPIC"
step langc sysroot add "$1" --from "$SANDBOX/zlib"

enter_source libpng1.6
step cmake -G Ninja -B build -DCMAKE_C_FLAGS=-O1
has "$SAID" "Found ZLIB: $LANGC_HOME/"
step cmake --build build
step langc env "$1" -- ctest --test-dir build -R 'pngtest|pngunknown|pngimage-quick'
has "$SAID" " 0 tests failed out of 10"
# Its tests link only the shared library.
if [[ $1 == *-musl ]]; then
    step "$CC" -Ibuild pngtest.c build/libpng16.a -lz -o build/pngtest
    step langc run build/pngtest pngtest.png
    has "$SAID" "libpng passes test"
fi
built_for "$1" "$(find build -name pngtest -o -name pngtest.exe)"
