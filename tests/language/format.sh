#!/usr/bin/env bash
# Each NAME.input.* in format/ becomes NAME.expected.*, and our own sources are formatted.
. "$(dirname "$0")/../harness.sh"

for input in "$ROOT"/tests/language/format/*.input.*; do
    copy=$(basename "$input")
    cp "$input" "$copy"
    quiet langc fmt "$copy"
    diff -u "${input%.input.*}.expected.${input##*.}" "$copy"
    quiet langc fmt --check "$copy"
done

quiet langc fmt --check "$ROOT/examples" "$ROOT/compiler/library" "$ROOT/bench/kernels"

# becomes INPUT OUTPUT [FLAGS]: both are formats for printf.
becomes() {
    # shellcheck disable=SC2059
    cmp <(printf "$1" | langc fmt "${@:3}") <(printf "$2") || fail "$1 does not become $2"
}
becomes '' ''
becomes '\n \n' ''
becomes 'x=1;' 'x = 1;\n' -
becomes '\xEF\xBB\xBFx=1;\r\n\r\n\r\ny=2; // c\r\n' 'x = 1;\n\ny = 2; // c\n'
becomes 'x=1;\r/* a\r\nb */\ry="a \r\n  b\\r";' 'x = 1;\n/* a\nb */\ny = "a \n  b\\r";\n'
becomes '\xEF\xBB\xBF#!/bin/langc  run\r\n\r\nx=1;' '#!/bin/langc  run\n\nx = 1;\n'
becomes '#!/bin/langc' '#!/bin/langc\n'
becomes '// only ' '// only \n'
becomes '#!/bin/langc\n( a  b );> 1 ' '#!/bin/langc\n(a b) ;> 1 \n' -x tisp
becomes '{if=1;}' '{ if = 1; }\n' -x void

# Nothing is run or imported.
becomes 'import "absent.lang";comptime{abort();}' 'import "absent.lang";\ncomptime { abort(); }\n'
refused "Starter Language" langc fmt -x void <<<'{ f("v_enable_mainline"); } x = 1;'

# An expected error is still on the line of its comment.
for name in constant_faults.lang kinds.tp names.lang types.lang; do
    cp "$ROOT/tests/language/errors/$name" .
    quiet langc fmt "$name"
    refused "error: " langc check "$name"
    same "$(grep "^$name:[0-9]*:[0-9]*: error: " <<<"$SAID" | cut -d: -f2 | sort -n | xargs)" \
        "$(grep -nE '(//|;)! ' "$name" | cut -d: -f1 | xargs)"
done
