#!/usr/bin/env bash
# Lang and Tisp are ordinary inputs, and --emit shows the stages.
. "$(dirname "$0")/../harness.sh"

printf '// sum\nadd: (a: int, b: int) ~> int { return a + b; }\n' >add.lang
echo 'int add(int, int); int main(void) { return add(3, 4); }' >main.c

same "$(langc --emit=tokens add.lang | sed -n '1p;3,4p')" $'1:1 comment "// sum"\n2:1 name "add"\n2:4 punctuation ":"'
has "$(langc --emit=mir add.lang)" "function @add: (int, int) ~> int {"
has "$(langc --emit=mir "$ROOT/examples/squares.tp")" "multiply"
quiet langc --emit=mir add.lang -o add.mir
has "$(<add.mir)" " = add %"
refused "there is no --emit=ast" langc --emit=ast add.lang
refused "main.c is neither" langc --emit=mir main.c
refused "has no preprocessor" langc -E add.lang
refused "add.lang" langc --emit=mir add.lang -o add.lang

has "$(langc "$ARM" -O2 -S add.lang -o -)" "add	w0, w"
has "$(langc -S -emit-llvm add.lang -o -)" "define dso_local i32 @add(i32"
same "$(status_of langc run -x lang - -x c main.c <add.lang)" 7
quiet langc -shared -fPIC add.lang -o libadd.so
same "$(status_of langc run main.c ./libadd.so)" 7
quiet langc "$WIN" -shared add.lang -o add.dll
same "$(status_of langc run "$WIN" main.c add.dll)" 7
quiet langc -emit-llvm -r add.lang main.c -o joined.bc
same "$(status_of langc run joined.bc)" 7
quiet langc check add.lang main.c "$ROOT/examples/squares.tp"

# The same bytes, whatever the folder.
mkdir one two
for folder in one two; do
    cp "$ROOT/examples/primes.lang" $folder
    (cd $folder && langc "$WIN" -O2 primes.lang)
done
cmp one/a.exe two/a.exe
