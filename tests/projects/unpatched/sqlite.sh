#!/usr/bin/env bash
# SQLite: autoconf, libtool, and generators that run on this machine. Of its tests, those that need no Tcl
# for the target: 4 MB of its fuzzing corpus, and one of its multi-process tests.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

allow tclsh tclsh8.6
enter_source sqlite3
eval "$(langc env "$1")"
extension=
[[ $1 != *-windows-* ]] || extension=.exe
settings=(--disable-static)
[[ $1 != *-musl ]] || settings=(--disable-shared LDFLAGS=--static) # it calls dlopen
CFLAGS=-O0 config_TARGET_EXEEXT=$extension step ./configure --disable-tcl "${settings[@]}"
# Its configure gives the generators the target's extension, with any cross compiler.
step make BEXE= sqlite3$extension fuzzcheck$extension mptester$extension
built_for "$1" fuzzcheck$extension
same "$(./libtool --mode=execute "$EMULATOR" ./sqlite3$extension :memory: 'select 6 * 7' | tr -d '\r')" 42

step "$EMULATOR" ./fuzzcheck test/fuzzdata1.db
has "$SAID" " 0 errors"
step langc env "$1" -- ./mptester$extension test.db --timeout 60000 mptest/multiwrite01.test
has "$SAID" "Summary: 0 errors"
