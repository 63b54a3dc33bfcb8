#!/usr/bin/env bash
# TinyXML-2: CMake and C++, through a toolchain file alone.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

allow cmake ctest ninja
enter_source tinyxml2
langc env "$1" --format cmake >cross.cmake
step cmake -G Ninja -B build --toolchain cross.cmake -DBUILD_SHARED_LIBS="$([[ $1 == *-musl ]] && echo OFF || echo ON)"
step cmake --build build
step ctest --test-dir build --verbose
has "$SAID" "0 tests failed out of 1"
has "$SAID" "Fail 0"
built_for "$1" "$(find build -name xmltest -o -name xmltest.exe)"
