#!/usr/bin/env bash
# A fault stops the program with its file and line, at every -O level, unless that is turned off.
# For each: jit x86_64-windows-gnu armv7-linux-gnueabihf wasm32-wasip1
. "$(dirname "$0")/../harness.sh"

target=()
if [[ $1 != jit ]]; then
    use_installed "$1"
    target=(--target="$1")
fi

cat >faults.lang <<'END'
import "printf.void";
main: (argc: int, argv: **char) ~> int {
    one = argc - 1;
    values: int[2] = {1, 2};
    printf("before\n");
    switch (argv[1][0]) {
    case 'a': return values[one + 1];
    case 'b': return values[(-one : int(8))];
    case 'c': return 1 / (one - 1);
    case 'd': return (-2147483647 - one) / -one;
    case 'e': return 1 << 31 + one;
    case 'f': return (2147483648.0 * one : int);
    case 'g': return (0.0 / (one - 1) : uint(8));
    }
    return (-2147483648.9 * one : int) + 2147483647 + values[one - 1];
}
END
stops() {
    local status=0
    langc run "${target[@]}" "$level" faults.lang -- "$1" >out 2>errors || status=$?
    same "$((status != 0)) $(tr -d '\r' <out)" "1 before"
    has "$(<errors)" "faults.lang:$2: error: $3"
}
ulimit -c 0
for level in -O0 -O2; do
    stops a 7 "index out of bounds"
    stops b 8 "index out of bounds"
    stops c 9 "division by zero"
    stops d 10 "division overflows"
    stops e 11 "shift by the width or more"
    stops f 12 "float out of the integer's range"
    stops g 13 "float out of the integer's range"
    prints before "${target[@]}" "$level" faults.lang -- z
done

has "$(langc "${target[@]}" --emit=mir faults.lang)" "check %"
lacks "$(langc "${target[@]}" -fno-runtime-checks --emit=mir faults.lang)" "check %"

echo '(print (nth [1 2] 2))' >past.tp
has "$(langc run "${target[@]}" past.tp 2>&1 || true)" "past.tp:1: error: index out of bounds"
