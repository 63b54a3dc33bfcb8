#!/usr/bin/env bash
# XZ Utils: autotools, libtool, gettext, threads, symbol versions and Windows resources.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

enter_source xz-utils
eval "$(langc env "$1")"
CFLAGS=-O1 step ./configure --disable-doc "$([[ $1 == *-musl ]] && echo --disable-shared || echo --disable-static)"
step make
step langc env "$1" -- make check
# Six are scripts, which skip themselves when they find xz.exe instead of xz.
has "$SAID" "# PASS:  $([[ $1 == *-windows-* ]] && echo 13 || echo 19)"
step make install-strip DESTDIR="$PWD/installed"
built_for "$1" "$(find installed/usr/local/bin -name xz -o -name xz.exe)"
