#!/usr/bin/env bash
# The toolchain file serves every kind of target, and CMake's features that need a tool or a flag.
# For each: x86_64-windows-gnu aarch64-linux-musl s390x-linux-gnu wasm32-wasip1 thumbv7m-none-eabi
. "$(dirname "$0")/../build_systems.sh"

PATH=$FULL_PATH use_installed "$1"
allow cmake ctest ninja qemu-s390x qemu-system-arm
ln -s "$(PATH=$FULL_PATH command -v node)" "$SANDBOX/path"
make_library "$1" prefix demo 0
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.3) # so old that every program gets -rdynamic
cmake_policy(SET CMP0069 NEW)
project(use C)
find_library(library demo REQUIRED)
find_path(headers demo.h REQUIRED)
include_directories(${headers})
add_library(part STATIC use_demo.c)
target_compile_definitions(part PRIVATE main=part)
target_precompile_headers(part PRIVATE <stdio.h>)
add_executable(use main.c)
target_link_libraries(use part ${library})
install(TARGETS use DESTINATION bin)
enable_testing()
add_test(NAME use COMMAND use)
END
echo 'int part(void); int main(void) { return part(); }' >main.c
eval "$(langc env "$1")"
step cmake -G Ninja -B build -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
step cmake --build build --verbose
has "$SAID" -flto=thin
step ctest --test-dir build
has "$SAID" "0 tests failed out of 1"
step cmake --install build --prefix installed --strip
quiet langc env "$1" -- installed/bin/use*
[[ $1 != *-musl ]] || built_for "$1" installed/bin/use
