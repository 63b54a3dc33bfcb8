#!/usr/bin/env bash
# cJSON: CMake, with some thirty flag probes and -Werror. Its tests bypass CMake's emulator, and lack .exe.
# Targets: aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

allow cmake ctest
enter_source cjson
eval "$(langc env "$1")"
settings=()
# musl's isnan has a long long in it, which clang does not let pass under -std=c89 -pedantic -Werror.
[[ $1 != *-musl ]] || settings=(-DBUILD_SHARED_LIBS=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF)
step cmake -B build -DENABLE_CJSON_UTILS=ON "${settings[@]}"
step cmake --build build
step langc env "$1" -- ctest --test-dir build
has "$SAID" "0 tests failed out of 22"
built_for "$1" build/cJSON_test
