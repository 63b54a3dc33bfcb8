#!/usr/bin/env bash
# inih: Meson, C and C++. A script starts its tests, and compares lines that Windows would end in CRLF.
# Targets: aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

allow meson ninja
enter_source libinih
langc env "$1" --format meson >cross.ini
step meson setup build --cross-file cross.ini
step langc env "$1" -- meson test -C build
has "$(tr -s ' ' <<<"$SAID")" "Ok: 16"
built_for "$1" build/tests/unittest_multi
