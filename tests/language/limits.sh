#!/usr/bin/env bash
# Past a limit there is a quick error; long chains, which are not deep, compile.
. "$(dirname "$0")/../harness.sh"

repeat() {
    python3 -c 'import sys; print(sys.argv[2] * int(sys.argv[1]), end="")' "$1" "$2"
}
too_much() {
    refused "$1" timeout 20 langc -c "$2"
}

echo "x = $(repeat 100000 '(')1$(repeat 100000 ')');" >deep.lang
too_much "more than 500 deep" deep.lang
repeat 100000 '{' >deep.lang
too_much "more than 500 deep" deep.lang
echo "x = $(repeat 100000 '- ')1;" >deep.lang
too_much "more than 500 deep" deep.lang
echo "struct S { s: *S; }; f: (p: *S) ~> *S { return p$(repeat 100000 .s); }" >deep.lang
too_much "more than 1,000 deep" deep.lang
echo "{ $(repeat 100000 'f(') }" >deep.void
too_much "more than 500 deep" deep.void
repeat 100000 '(' >deep.tp
too_much "more than 500 deep" deep.tp
echo "T = int; $(repeat 1000 'T = *T; ')" >types.lang
too_much "at most 256 deep" types.lang
echo "T = struct {}; $(repeat 100 'T = struct { T; T; }; ')" >types.lang
too_much "at most 1,048,576 parts" types.lang
echo "x: &int[1000000][1000000] := 0;" >types.lang
too_much "larger than the target's memory" types.lang
echo "x = 1; $(repeat 28 'pair: typeof(x)[2] = {x, x}; x = pair; ')" >constants.lang
too_much "at most 16,777,216 parts" constants.lang
echo "{ $(repeat 5 'defer { ')$(repeat 5 '}') }" >defers.lang
too_much "at most 3 deep" defers.lang
truncate -s 300M huge.lang
too_much "limit of 256 MiB" huge.lang

cat >long.lang <<END
sum: (n: int) ~> int { return n$(repeat 5000 ' + n'); }
all: (n: int) ~> bool { return n > 0$(repeat 2000 ' && n > 0'); }
pick: (n: int) ~> int { $(repeat 2000 'if (n == 0) return 0; else ')return 1$(repeat 5000 ' + 0'); }
tidy: (n: &int) ~> void { $(repeat 1000 'defer ++n; if (n < 0) return; ')}
main: () ~> int { n: &int := 0; tidy(n); return sum(1) + all(1) + pick(1) - n - 4000; }
END
same "$(status_of timeout 60 langc run long.lang)" 3

# With a section for each function, the JIT would take minutes over a long chain of calls.
awk 'BEGIN { print "f0: () ~> int { return 7; }"
    for (n = 1; n <= 30000; n++) printf "f%d: () ~> int { return f%d(); }\n", n, n - 1
    print "main: () ~> int { return f30000(); }" }' >chain.lang
same "$(status_of timeout 60 langc run chain.lang)" 7
