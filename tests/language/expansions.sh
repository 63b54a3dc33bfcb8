#!/usr/bin/env bash
# An instance is one function across files; an error in one, or a runaway, shows how it came about.
. "$(dirname "$0")/../harness.sh"

cat >box.lang <<'END'
struct Box(T: type) { item: T; };
largest: (T: type, a: T, b: T) ~> T {
    if (a < b) return b;
    return a;
}
twice: (T: type, a: T) ~> T { return largest(a, a); }
END
echo 'import "box.lang"; theirs: () ~> *void { return largest(int); }' >one.lang
echo 'import "box.lang"; theirs: () ~> *void; main: () ~> int { return (theirs() == largest(int) : int) + 2; }' >two.lang
for target in "$GNU" "$WIN"; do
    quiet langc "$target" -O2 -c one.lang two.lang
    same "$(status_of langc run "$target" one.o two.o)" 3
done

# Structs of one name in two files, or one struct with two orders, are not the same instance.
for file in up:'<' down:'>'; do
    echo "import \"box.lang\"; (_<_): (a: Box(int), b: Box(int)) ~> bool { return a.item ${file#*:} b.item; }
          ${file%:*}: () ~> int { return largest(Box(int), {1}, {2}).item; }" >"${file%:*}.lang"
done
echo 'int up(void), down(void); int main(void) { return 10 * up() + down(); }' >main.c
same "$(status_of langc run up.lang down.lang main.c)" 21

printf '%s\n' 'import "box.lang";' 'f: (b: Box(int)) ~> void { twice(b); }' >wrong.lang
refused "box.lang:3:9: error: \`<\` does not apply" langc check wrong.lang
has "$SAID" "box.lang:6:38: note: in \`largest(Box(int))\`"
has "$SAID" "wrong.lang:2:28: note: in \`twice(Box(int))\`"

printf '%s\n' 'deeper: (T: type, a: T) ~> void { deeper(&a); }' '{ deeper(1); }' >runaway.lang
refused "more than 128 deep" timeout 20 langc check runaway.lang
has "$SAID" "runaway.lang:2:3: note: in \`deeper(int)\`"
(($(wc -l <<<"$SAID") < 50)) || fail "the chain is not cut short"

extension() {
    printf '%s\n' "expand: (use: v_syntax) ~> v_syntax { $2 }" 'comptime { v_add_intrinsic("it", expand); }' \
        'n: &int := 0;' '{ it(n); }' >extension.lang
    refused "$1" timeout 60 langc check extension.lang
    has "$SAID" "extension.lang:4:"
}
extension "more than 128 deep" 'return v_code("it(1)");'
extension "in what \`it\` writes here" 'return v_code("missing + 1");'
extension "<v_code>:1:4: error: expected an expression" 'return v_code("1 +");'
extension "not syntax of this use" 'return 0;'
extension "needs more arguments" 'return v_syntax_part(use, 1);'
extension "known at compile time" 'return v_code_integer(v_syntax_integer(v_syntax_part(use, 0)));'
extension "crashed" 'return *(8 : *v_syntax);'
# shellcheck disable=SC2016 # a template's own parameters
extension "while it is borrowed" 'return v_code("t = $0; $0 := 1; $0 := t;", v_syntax_part(use, 0));'

printf '%s\n' "import \"$ROOT/examples/extensions/static_assert.lang\";" 'static_assert(sizeof(long) == 8, "needs a long long");' >assert.lang
quiet langc check assert.lang
refused "assert.lang:2:15: error: needs a long long" langc check "$WIN" assert.lang
