#!/usr/bin/env bash
# Lua, unpatched, in one command for each target; on Windows also as a DLL with an import library.
. "$(dirname "$0")/../harness.sh"

source=$("$ROOT/scripts/fetch_source.sh" lua5.4 "$BUILD/sources")/src
library=()
for file in "$source"/*.c; do
    [[ $file == */lua.c || $file == */luac.c ]] || library+=("$file")
done
check() {
    prints $'3.142 1e+100 0.5\n1 4 9\nfalse\tcode 42\nsecond line' "$1" "$PROGRAMS/workout.lua"
}

quiet langc -target x86_64-pc-windows-gnu -O2 "${library[@]}" "$source/lua.c" -o lua.exe
check lua.exe
quiet langc -target aarch64-linux-gnu -O2 -DLUA_USE_LINUX "${library[@]}" "$source/lua.c" -lm -o lua
check lua
for cpu in x86_64 aarch64; do
    quiet langc -target "$cpu-linux-musl" -static -O2 -DLUA_USE_POSIX "${library[@]}" "$source/lua.c" -o lua
    check lua
done

quiet langc "$WIN" -O2 -DLUA_BUILD_AS_DLL -shared "${library[@]}" -o lua54.dll -Wl,--out-implib,liblua54.dll.a
quiet langc "$WIN" -O2 -DLUA_BUILD_AS_DLL "$source/lua.c" -L. -llua54 -o small.exe
has "$(llvm-readobj --coff-imports small.exe)" "Name: lua54.dll"
check small.exe
