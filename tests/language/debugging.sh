#!/usr/bin/env bash
# gdb stops at a source line and prints locals and struct fields.
. "$(dirname "$0")/../harness.sh"

cat >shapes.lang <<'END'
struct Point { x: int; y: float(64); next: *Point; };
origin: &Point := {1, 2.5, 0};
measure: (p: &const Point, copy: Point, scale: int) ~> int {
    values: &int[3] := {4, 5, 6};
    name = "first";
    scale = scale * 2;
    field = p.x;
    return field * scale + values[1];
}
{
    local: &Point := {3, 4.5, &origin};
    measure(local, origin, 10);
}
END
quiet langc -g -fverify-intermediate-code shapes.lang -o shapes
said=$(gdb -batch -nx -ex 'break shapes.lang:8' -ex run -ex 'print p.y' -ex 'print p.next->x' -ex 'print copy' \
    -ex 'print values' -ex 'print name' -ex 'print scale' -ex 'print field' -ex up -ex 'print local.x' \
    -ex 'print origin.y' ./shapes 2>&1)
has "$said" "at shapes.lang:8"
has "$said" "at shapes.lang:12"
same "$(sed -n 's/^\$[0-9]* = //p' <<<"$said" | paste -sd'|')" \
    '4.5|1|{x = 1, y = 2.5, next = 0x0}|{4, 5, 6}|"first"|20|3|3|2.5'

quiet langc -g "$ROOT/examples/squares.tp" -o squares
has "$(gdb -batch -nx -ex 'break squares.tp:4' -ex run -ex continue -ex 'print n' ./squares 2>&1)" "\$1 = 2"

for program in "$ROOT"/tests/language/programs/*.*; do
    quiet langc -g -O1 -fverify-intermediate-code -c "$program" -o program.o
    llvm-dwarfdump --verify --quiet program.o
done
quiet langc "$WIN" -g -gcodeview -fverify-intermediate-code -c shapes.lang
