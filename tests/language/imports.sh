#!/usr/bin/env bash
# Where imports are found, what they show, and how they fail.
. "$(dirname "$0")/../harness.sh"

mkdir -p src/sub "include é"
echo 'import "printf.void"; import "sub/near.lang"; import "far.lang"; { printf("%d\n", near + far); }' >src/main.lang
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
