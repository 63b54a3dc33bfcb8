"""Writes random.lang, which uses references with no regard for the rules, and may be unsound.

A line that may be refused ends in `//| ` and a harmless line to put in its place.
"""

import argparse
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from references_places import GLOBALS, OWNERS, PARTS, VALUES, Expressions, Function, Place, Scope

# Only this has raw pointers. `push` always moves the elements, so that a stale reference shows.
PRELUDE = """\
struct Pair { a: int; b: int; };
union Either { number: int; pair: Pair; };
struct Box { cells: Pair[2]; either: Either; };
struct List { items: *Pair; count: int; };
struct Shelf { list: List; rows: List[2]; box: Box; };

calloc: (size_t, size_t) ~> *Pair;
free: (*Pair) ~> void;
(_[]): (list: &List, index: int) ~> &Pair { return list.items[index]; }
(_[]): (list: &const List, index: int) ~> &const Pair { return list.items[index]; }
(_.front()): (list: &List) ~> &Pair { return list[0]; }
(_.push()): (list: &List) ~> int {
    moved: *Pair = calloc(2, sizeof(Pair));
    for (i: &int := 0; i < 2 && list.count > 0; ++i) moved[i] := list.items[i];
    free(list.items);
    list.items := moved;
    return ++list.count;
}
(_.open()): (list: &List) ~> void { list.push(); }
(_.close()): (list: &List) ~> void { free(list.items); list.items := 0; }
(_.open()): (s: &Shelf) ~> void { s.list.open(); s.rows[0].open(); s.rows[1].open(); }
(_.close()): (s: &Shelf) ~> void { s.list.close(); s.rows[0].close(); s.rows[1].close(); }

fuel: &int := 0;
sum: &int := 0;
state: &unsigned := 1;
roll: () ~> int { state := state * 1103515245 + 12345; return (state >> 16 & 3 : int); }
coin: () ~> bool { return roll() < 2; }
use: (T: type, value: T) ~> void { ++sum; }
pair_of: (n: int) ~> Pair { return {n, n}; }
same: (T: type, a: &T) ~> &T { return a; }
same_const: (T: type, a: &const T) ~> &const T { return a; }
pick: (T: type, a: &T, b: &T) ~> &T { if (coin()) return a; return b; }
pick_const: (T: type, a: &const T, b: &const T) ~> &const T { if (coin()) return a; return b; }
assign: (T: type, to: &T, from: &const T) ~> void { to := from; }
"""
DEPTH = 2
# A short function does one thing to a global, which the rest of a long one would hide.
LENGTHS = (0, 1, 1, 2, 3, 5, 7)
TYPE_WEIGHTS = {"int": 3, "Pair": 4, "Either": 1, "Box": 1, "List": 5, "Shelf": 2}

Lines = list[str]


@dataclass(frozen=True)
class Block:
    scope: Scope
    function: Function
    depth: int
    jumps: tuple[str, ...] = ()


def risky(line: str, fallback: str = "{}") -> str:
    return f"{line} //| {fallback}"


def indented(lines: Lines) -> Lines:
    return [f"    {line}" for line in lines]


def storage(name: str, type: str) -> str:
    rest = f" {name}.open(); defer {name}.close();" if type in OWNERS else ""
    return f"{name}: &{type} := 0;{rest}"


class Program(Expressions):
    def __init__(self, seed: int) -> None:
        super().__init__(Random(seed))
        self.names = 0

    def name(self) -> str:
        self.names += 1
        return f"v{self.names}"

    def type(self, among: tuple[str, ...] = tuple(PARTS)) -> str:
        return self.random.choices(among, [TYPE_WEIGHTS[name] for name in among])[0]

    def any_place(self, scope: Scope, type: str) -> Place:
        return self.place(scope, type, type in OWNERS or self.chance(0.7), DEPTH)

    # Definitions give their text, what replaces it if it is refused, and the new variable.

    def borrow(self, scope: Scope) -> tuple[str, str, Place]:
        name, place = self.name(), self.any_place(scope, self.type())
        annotation = ""
        if self.chance(0.25):
            place = replace(place, is_mutable=place.is_mutable and place.type in OWNERS)
            annotation = f": &{'' if place.is_mutable else 'const '}{place.type}"
        text = f"{name}{annotation} = {place.text};"
        return text, storage(name, place.type), replace(place, text=name)

    def local(self, scope: Scope) -> tuple[str, str, Place]:
        name, type = self.name(), self.type()
        fallback = storage(name, type)
        if type in OWNERS:
            return fallback, fallback, Place(name, type)
        if self.chance(0.2):
            return f"{name}: &{type} := undef;", fallback, Place(name, type)
        value = self.value(scope, type, DEPTH)
        if self.chance(0.3):
            return f"{name}: {type} = {value};", fallback, Place(name, type, False)
        return f"{name}: &{type} := {value};", fallback, Place(name, type)

    # Effects are statements without their semicolon.

    def read(self, scope: Scope) -> str:
        type = self.type(VALUES)
        return f"use({type}, {self.value(scope, type, DEPTH)})"

    def write(self, scope: Scope) -> str:
        type = self.type(VALUES)
        place = self.place(scope, type, True, DEPTH).text
        if self.chance(0.2):
            return f"assign({place}, {self.place(scope, type, False, DEPTH).text})"
        operator = self.random.choice((":=", "+=")) if type == "int" else ":="
        return f"{place} {operator} {self.value(scope, type, DEPTH)}"

    def push(self, scope: Scope) -> str:
        return f"{self.place(scope, 'List', True, DEPTH).text}.push()"

    def invoke(self, scope: Scope) -> str:
        call = self.call(scope, self.random.choice(scope.functions), DEPTH)
        return call.text if call.type in OWNERS else f"use({call.type}, {call.text})"

    def effect(self, scope: Scope) -> str:
        effects = (self.read, self.write, self.push, self.invoke)
        return self.random.choices(effects, (3, 2, 3, 2))[0](scope)

    def simple(self, block: Block) -> Lines:
        return [risky(f"{self.effect(block.scope)};")]

    def deferred(self, block: Block) -> Lines:
        return [risky(f"defer {self.effect(block.scope)};")]

    def condition(self, scope: Scope) -> str:
        operator = self.random.choice(("&&", "||"))
        if self.chance(0.7):
            return "coin()"
        return f"coin() {operator} {self.number(scope, DEPTH)} > 1"

    def branch(self, block: Block) -> Lines:
        lines = [risky(f"if ({self.condition(block.scope)}) {{", "if (coin()) {")]
        lines += self.nested(block)
        if self.chance(0.4):
            lines += ["} else {", *self.nested(block)]
        return [*lines, "}"]

    def loop(self, block: Block) -> Lines:
        counter = self.name()
        step = self.effect(block.scope) if self.chance(0.3) else ""
        start = f"for ({counter}: &int := 0; {counter}++ < 2; "
        scope = block.scope.adding(Place(counter, "int", False))
        header = self.random.choice((f"{start}{step}) {{", "while (coin()) {"))
        inner = replace(block, jumps=("break;", "continue;"))
        if header.startswith("for"):
            inner = replace(inner, scope=scope)
        return [risky(header, f"{start}) {{"), *self.nested(inner), "}"]

    def switch(self, block: Block) -> Lines:
        lines = ["switch (roll()) {"]
        for label in self.random.sample(("case 0", "case 1", "default"), 2):
            inner = replace(block, jumps=(*block.jumps, "break;"))
            lines += [f"{label}: {{", *self.nested(inner), "}"]
        return [*lines, "}"]

    def returned(self, block: Block) -> str:
        function = block.function
        if not function.mode:
            return self.value(block.scope, function.result, DEPTH)
        return self.place(block.scope, function.result, function.mode == "&", DEPTH).text

    def leave(self, block: Block) -> str:
        return risky(f"return {self.returned(block)};", safe_return(block.function))

    def statements(self, block: Block, count: int) -> tuple[Lines, Block]:
        kinds = [self.simple] * 6 + [self.deferred]
        if block.depth:
            kinds += [self.branch, self.loop, self.switch]
        lines: Lines = []
        for _ in range(count):
            if self.chance(0.6):
                lines += self.random.choice(kinds)(block)
                continue
            define = self.borrow if self.chance(0.7) else self.local
            text, fallback, variable = define(block.scope)
            lines.append(risky(text, fallback))
            block = replace(block, scope=block.scope.adding(variable))
        return lines, block

    def nested(self, block: Block) -> Lines:
        inner = replace(block, depth=block.depth - 1)
        lines, inner = self.statements(inner, self.random.randint(1, 3))
        if self.chance(0.4):
            lines.append(self.random.choice((*block.jumps, self.leave(inner))))
        return indented(lines)

    def signature(self, name: str) -> Function:
        result = self.type()
        modes = ("", "&", "&", "&const ")
        types = [self.type() for _ in range(self.random.randint(1, 2))]
        # A function that returns an owner needs one that it may return.
        types += [result] * (result in OWNERS)
        *parameters, (mode, _) = (
            ("&" if type in OWNERS else self.random.choice(modes), type)
            for type in (*types, result)
        )
        return Function(name, tuple(parameters), mode, result)

    def definition(self, function: Function, callees: tuple[Function, ...]) -> Lines:
        scope = Scope(GLOBALS, callees)
        for index, (mode, type) in enumerate(function.parameters):
            scope = scope.adding(Place(f"a{index}", type, mode == "&"))
        body, block = self.statements(Block(scope, function, 2), self.random.choice(LENGTHS))
        # A stale reference does no harm until it is used.
        for variable in block.scope.variables[len(scope.variables) :]:
            if variable.type in VALUES and self.chance(0.6):
                body.append(risky(f"use({variable.type}, {variable.text});"))
        return [
            f"{heading(function)} {{",
            *indented([f"if (--fuel < 0) {safe_return(function)}", *body, self.leave(block)]),
            "}",
        ]


def heading(function: Function) -> str:
    listed = (f"a{index}: {mode}{type}" for index, (mode, type) in enumerate(function.parameters))
    return f"{function.name}: ({', '.join(listed)}) ~> {function.mode}{function.result}"


def safe_return(function: Function) -> str:
    if function.result in OWNERS:
        return f"return a{len(function.parameters) - 1};"
    return f"return global_{function.result};"


def repeated(statements: str) -> str:
    return f"for (i: &int := 0; i < 16; ++i) {{ fuel := 8; {statements} }}"


def trials(function: Function) -> Lines:
    """Calls it with arguments of its own and with globals, and across borrows of globals."""
    types = [type for _, type in function.parameters]
    names = [f"a{index}" for index in range(len(types))]
    made = " ".join(map(storage, names, types))
    call = f"{function.name}({', '.join(names)})"
    with_globals = f"{function.name}({', '.join(f'global_{type}' for type in types)})"
    element = {"List": "[0]", "Shelf": ".list[0]"}.get(function.result, "")
    pushes = "global_List.push(); global_Shelf.list.push();"
    return [
        repeated(f"{made} use({call}{element});"),
        risky(repeated(f"use({with_globals}{element});")),
        risky(repeated(f"{made} held = global_List[0]; {call}; use(held);")),
        risky(repeated(f"{made} held = {call}{element}; {pushes} use(held);")),
    ]


def program_lines(seed: int, count: int) -> Lines:
    program = Program(seed)
    functions = tuple(program.signature(f"function{index}") for index in range(count))
    lines = [f"{variable.text}: &{variable.type} := 0;" for variable in GLOBALS]
    lines += [f"{heading(function)};" for function in functions]
    for index, function in enumerate(functions):
        # Each calls only its neighbours, so that calls go deep and come back round.
        lines += program.definition(function, functions[max(index - 4, 0) : index + 2])
    opened = [f"global_{name}.open();" for name in OWNERS]
    calls = [line for function in functions for line in trials(function)]
    main = indented([*opened, *calls, "return 0;"])
    return [*lines, "main: () ~> int {", *main, "}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--functions", type=int, default=60)
    options = parser.parse_args()
    lines = program_lines(options.seed, options.functions)
    Path("random.lang").write_text(PRELUDE + "".join(f"{line}\n" for line in lines))


if __name__ == "__main__":
    main()
