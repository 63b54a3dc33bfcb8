#!/usr/bin/env bash
# Where imports are found, what they show, and how they fail.
. "$(dirname "$0")/../harness.sh"

mkdir -p src/sub "include é"
printf '%s\n' 'import "printf.void"; import "sub/near.lang"; import "far.lang"; { printf("%d\n", near + far); }' >src/main.lang
echo 'import "../../include é/far.lang"; near = far + 1; private hidden = 0;' >src/sub/near.lang
echo 'far = 20;' >"include é/far.lang"
prints 41 -I "include é" src/main.lang
refused "cannot find far.lang" langc check src/main.lang

quiet langc -I "include é" -MD -c src/main.lang
has "$(<main.d)" "main.o: src/main.lang"
has "$(<main.d)" "src/sub/near.lang"
has "$(<main.d)" 'include\ é/far.lang'
has "$(langc -I "include é" -M src/main.lang)" "printf.void"

echo 'import "src/sub/near.lang"; x = hidden;' >peeks.lang
refused "\`hidden\` is private to src/sub/near.lang" langc check peeks.lang
echo 'y = outer;' >inner.lang
echo 'outer = 1; import "inner.lang";' >outer.lang
refused "which this file does not import" langc check outer.lang
echo 'import "Inner.lang";' >spelt.lang
refused "did you mean \`inner.lang\`?" langc check spelt.lang

echo 'import "b.lang";' >a.lang
echo 'import "c.void";' >b.lang
echo '{ v_import("a.lang"); }' >c.void
refused "a.lang -> b.lang -> c.void -> a.lang" langc check a.lang

refused "would" langc -I "include é" src/main.lang -o src/sub/near.lang
has "$(<src/sub/near.lang)" "near ="

# Imports with one name and text are two if their units read different files.
for size in 2 7; do
    mkdir $size
    head -c $size /dev/zero >$size/data
    echo 'import "printf.void"; comptime { n = (v_file_size("data") : int); v_add_constant("N", int, &n); }
        { printf("%d", N); }' >$size/asset.lang
done
prints 27 2/asset.lang 7/asset.lang
refused "would replace 2/data" langc 2/asset.lang -o 2/data

# An instance has the private operators of its own user.
echo 'struct S { n: int; }; less: (T: type, a: T, b: T) ~> bool { return a < b; }' >shared.lang
for order in '<' '>'; do
    echo "import \"shared.lang\"; import \"printf.void\"; private (_<_): (a: S, b: S) ~> bool { return a.n $order b.n; }
        { printf(\"%d\", less(S, {1}, {2})); }" >"$order.lang"
done
echo 'import "<.lang"; import ">.lang";' >both.lang
prints 10 both.lang

echo 'import "array.lang"; free: (a: &Array(int)) ~> void {}' >clash.lang
refused "this is the \`free\` of the whole program" langc check clash.lang
echo 'import "array.lang"; g: &Array(int) := 0; { g.push(1); } first = g[0];' >kept.lang
refused "cannot keep a reference that a call returns" langc check kept.lang
echo 'a: int; b: int = a + 1; f: () ~> int { return 4; } a: int = f();' >early.lang
refused "so it must be a constant" langc check early.lang

echo 'import "print.lang"; { println("not itself"); }' >print.lang
prints "not itself" print.lang
