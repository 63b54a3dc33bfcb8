#!/usr/bin/env bash
# LibYAML: CMake and C, through CMAKE_TOOLCHAIN_FILE; a DLL on Windows.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

allow cmake ctest
enter_source libyaml
eval "$(langc env "$1")"
step cmake -B build -DBUILD_SHARED_LIBS="$([[ $1 == *-musl ]] && echo OFF || echo ON)"
step cmake --build build
step ctest --test-dir build
has "$SAID" "0 tests failed out of 2"
built_for "$1" "$(find build -name test-reader -o -name test-reader.exe)"
