#!/usr/bin/env bash
# libogg: autotools and libtool. Its makefile starts the tests itself.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

enter_source libogg
eval "$(langc env "$1")"
step ./configure --disable-dependency-tracking "$([[ $1 == *-musl ]] && echo --disable-shared || echo --disable-static)"
step make
step langc env "$1" -- make check
has "$SAID" "Testing search for capture... ok."
case $1 in
*-windows-*) built_for "$1" src/.libs/libogg-0.dll ;;
*-musl) built_for "$1" src/test_framing ;;
*) built_for "$1" src/.libs/libogg.so.0 ;;
esac
