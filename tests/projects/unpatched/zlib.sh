#!/usr/bin/env bash
# zlib: a configure script of its own, and a shared library with a version script.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

enter_source zlib
eval "$(langc env "$1")"
kind=()
[[ $1 != *-musl ]] || kind=(--static)
CFLAGS=-O1 step ./configure "${kind[@]}"
step make test QEMU_RUN="$EMULATOR"
has "$SAID" "zlib test OK"
[[ $1 == *-musl ]] || has "$SAID" "zlib shared test OK"
built_for "$1" "$(find . -name minigzip -o -name minigzip.exe)"
