"""Writes left.lang and right.c, which call each other with random signatures, and main.c."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from abi_dialects import C, Dialect, Lang
from abi_types import Leaf, Type, Types, can_be_variadic, random_leaves

MAIN = """\
#include <stdio.h>
void left_run(void), right_run(void);
static const char *current;
static int failures;

/* Flushed, so that a crash leaves the function's name as the last line. */
void begin(const char *name) {
    printf("seed %d: %s\\n", SEED, current = name);
    fflush(stdout);
}

void check(int holds, const char *what) {
    if (!holds) failures++, printf("seed %d: %s: wrong %s\\n", SEED, current, what);
}

void *hide(void *pointer) { return pointer; }

int main(void) {
    left_run();
    right_run();
    if (!failures) puts("agreed");
    return failures != 0;
}
"""


@dataclass(frozen=True)
class Value:
    name: str
    type: Type
    leaves: list[Leaf]


@dataclass(frozen=True)
class Signature:
    name: str
    fixed: list[Value]
    variadic: list[Value]
    result: Value | None
    is_indirect: bool
    # The callee hands its va_list back to the caller's side, which reads it.
    forwards_list: bool


def random_signature(random: Random, types: Types, name: str) -> Signature:
    def value(name: str, type: Type) -> Value:
        return Value(name, type, random_leaves(random, type, name))

    # A run of one scalar uses up one kind of register, so that what follows meets the boundary.
    chosen: list[Type] = [types.scalar()] * random.choice((0, 0, 0, 0, 3, 5, 6, 7, 8, 13))
    chosen += [types.passable() for _ in range(random.choice((1, 2, 3, 4, 6, 10)))]
    arguments = [value(f"a{i}", type) for i, type in enumerate(chosen)]
    fixed = random.randint(1, len(arguments)) if random.random() < 0.5 else len(arguments)
    result = value("result", types.passable()) if random.random() < 0.9 else None
    variadic = [
        argument for argument in arguments[fixed:] if can_be_variadic(argument.type, types.macros)
    ]
    return Signature(
        name,
        arguments[:fixed],
        variadic,
        result,
        random.random() < 0.3,
        bool(variadic) and random.random() < 0.35,
    )


def function(header: str, body: Iterator[str]) -> str:
    return header + " {\n" + "".join(f"    {line}\n" for line in body) + "}\n"


@dataclass(frozen=True)
class Side:
    """Both sides say the same, so every signature is tried in both directions."""

    dialect: Dialect
    name: str
    other: str

    def text(self, types: list[Type], signatures: list[Signature]) -> str:
        header = self.dialect.header
        parts = [self.dialect.prelude, *map(self.dialect.define_type, types)]
        parts.append(header("begin", [("name", "text")], False, "void") + ";")
        parts.append(header("check", [("holds", "int"), ("what", "text")], False, "void") + ";")
        parts.append(header("hide", [("pointer", "address")], False, "address") + ";")
        parts.append(self.layout_header(self.other) + ";")
        parts.append(function(self.layout_header(self.name), self.check_layout(types)))
        for signature in signatures:
            parts += self.functions_for(signature)
        parts.append(
            function(header(f"{self.name}_run", [], False, "void"), self.run(types, signatures))
        )
        return "\n".join(parts)

    def functions_for(self, signature: Signature) -> Iterator[str]:
        yield self.callee_header(self.other, signature) + ";"
        if signature.forwards_list:
            yield self.reader_header(self.other, signature) + ";"
            yield function(
                self.reader_header(self.name, signature),
                self.read_list(self.dialect.copy_list, signature),
            )
        yield function(self.callee_header(self.name, signature), self.receive(signature))
        yield function(
            self.dialect.header(f"{self.name}_call_{signature.name}", [], False, "void"),
            self.call(signature),
        )

    def layout_header(self, side: str) -> str:
        parameters = [("index", "int"), ("size", "int"), ("alignment", "int")]
        return self.dialect.header(f"{side}_layout", parameters, False, "void")

    def callee_header(self, side: str, signature: Signature) -> str:
        parameters = [(value.name, value.type.name) for value in signature.fixed]
        result = signature.result.type.name if signature.result else "void"
        return self.dialect.header(
            f"{side}_{signature.name}", parameters, bool(signature.variadic), result
        )

    def reader_header(self, side: str, signature: Signature) -> str:
        return self.dialect.header(
            f"{side}_read_{signature.name}", [("given", "va_list")], False, "void"
        )

    def check_layout(self, types: list[Type]) -> Iterator[str]:
        for index, type in enumerate(types):
            holds = f"size == sizeof({type.name}) && alignment == alignof({type.name})"
            yield f'if (index == {index}) check({holds}, "layout of {type.name}");'

    def run(self, types: list[Type], signatures: list[Signature]) -> Iterator[str]:
        yield f'begin("{self.other}_layout");'
        for index, type in enumerate(types):
            yield f"{self.other}_layout({index}, sizeof({type.name}), alignof({type.name}));"
        for signature in signatures:
            yield f"{self.name}_call_{signature.name}();"

    def make(self, value: Value) -> Iterator[str]:
        yield self.dialect.variable(value.name, value.type.name)
        for leaf in value.leaves:
            yield f"{leaf.path} {self.dialect.assign} {self.dialect.literal(leaf)};"

    def check(self, value: Value) -> Iterator[str]:
        for leaf in value.leaves:
            yield f'check({leaf.path} == {self.dialect.literal(leaf)}, "{leaf.path}");'

    def read_list(self, start: str, signature: Signature) -> Iterator[str]:
        yield start
        for value in signature.variadic:
            yield self.dialect.variable(
                value.name, value.type.name, self.dialect.next_argument(value.type)
            )
            yield from self.check(value)

    def receive(self, signature: Signature) -> Iterator[str]:
        for value in signature.fixed:
            yield from self.check(value)
        if signature.forwards_list:
            yield self.dialect.start_list
            yield f"{self.other}_read_{signature.name}(list);"
        elif signature.variadic:
            yield from self.read_list(self.dialect.start_list, signature)
        if signature.result:
            yield from self.make(signature.result)
            yield "return result;"

    def call(self, signature: Signature) -> Iterator[str]:
        callee = f"{self.other}_{signature.name}"
        yield f'begin("{callee}");'
        if signature.is_indirect:
            yield self.dialect.pointer_to(callee)
            callee = "pointer"
        arguments = signature.fixed + signature.variadic
        for value in arguments:
            yield from self.make(value)
        call = f"{callee}({', '.join(value.name for value in arguments)})"
        if signature.result:
            yield self.dialect.variable("result", signature.result.type.name, call)
            yield from self.check(signature.result)
        else:
            yield call + ";"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("macros", type=Path, help="what `-dM -E` prints for the target")
    parser.add_argument("--signatures", type=int, default=24)
    parser.add_argument(
        "--control",
        action="store_true",
        help="write left.c instead, to see whether clang agrees with itself",
    )
    options = parser.parse_args()
    random = Random(options.seed)
    types = Types(random, options.macros.read_text())
    signatures = [random_signature(random, types, f"f{i}") for i in range(options.signatures)]
    for side in (
        Side(C() if options.control else Lang(), "left", "right"),
        Side(C(), "right", "left"),
    ):
        Path(f"{side.name}.{side.dialect.extension}").write_text(side.text(types.all, signatures))
    Path("main.c").write_text(MAIN.replace("SEED", str(options.seed)))


if __name__ == "__main__":
    main()
