#!/usr/bin/env bash
# C, and C++ without exceptions, run under node; a reactor exports its functions.
# For each: wasm32-wasip1
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
target=--target=$1
prints "1099511627 776 0.333333 41" "$target" "$PROGRAMS/arithmetic.c"
prints "1099511627 776 0.333333 41" --target=wasm32-wasi -O2 -flto "$PROGRAMS/arithmetic.c"
printf '#include <iostream>\n#include <map>\nint main() { std::map<int, long double> m{{1, 2.5}}; std::cout << m[1] << "\\n"; }\n' >map.cpp
prints 2.5 "$target" map.cpp
refused "exceptions disabled" langc "$target" "$PROGRAMS/exceptions.cpp"
refused "no threads" langc "$target" -pthread "$PROGRAMS/arithmetic.c"

quiet langc "$target" "$PROGRAMS/echo.c"
status=0
langc run a.wasm "two words" "" <<<"from input" >out 2>errors || status=$?
same "$status $(<out) $(<errors)" "42 [two words][] from input to errors"
refused "install the package nodejs" env PATH= "$LANGC" run a.wasm

echo 'volatile int v; __attribute__((constructor)) static void s(void) { v = 41; } int get(void) { return v + 1; }' >r.c
quiet langc "$target" -mexec-model=reactor -Wl,--export=get r.c -o r.wasm
same "$(node -e 'const e = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync("r.wasm"))).exports;
    e._initialize(); console.log(e.get() + " " + ("_start" in e))')" "42 false"
