#!/usr/bin/env bash
# FriBidi: Meson, with generators that run on this machine, and a DLL in another folder than its tests.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

allow meson ninja python3
enter_source fribidi
langc env "$1" --format meson >cross.ini
eval "$(langc env "$1")" # for the generators, as there is no cc
step meson setup build --cross-file cross.ini -Ddocs=false -Doptimization=1 \
    -Ddefault_library="$([[ $1 == *-musl ]] && echo static || echo shared)"
if [[ $1 == *-windows-* ]]; then
    # A script starts the other six, and allows for CRLF only if it runs on Windows itself.
    step meson test -C build --timeout-multiplier 10 BidiTest BidiCharacterTest
    has "$(tr -s ' ' <<<"$SAID")" "Ok: 2"
else
    step langc env "$1" -- meson test -C build --timeout-multiplier 10
    has "$(tr -s ' ' <<<"$SAID")" "Ok: 8"
fi
built_for "$1" "$(find build/test -name BidiTest -o -name BidiTest.exe)"
