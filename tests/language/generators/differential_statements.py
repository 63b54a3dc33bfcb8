"""Random statements. Loops end, and exits are conditional so that nothing is unreachable."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from differential_expressions import Expressions, Scope, Variable, c_operation, cast
from differential_types import I32, Code, Type, both, common_type, joined

Lines = list[Code]


@dataclass
class Block:
    """Statements change their own block; an inner one starts as a copy."""

    scope: Scope
    depth: int
    result: Type
    # For each exit that is possible here, how many deferred statements lie outside its target.
    exits: dict[str, int]
    deferred: tuple[Lines, ...] = ()

    def inner(self, *exits: str) -> Block:
        return replace(
            self, depth=self.depth - 1, exits=self.exits | dict.fromkeys(exits, len(self.deferred))
        )

    def unwind(self, outside: int) -> Lines:
        """C has no `defer`, so it repeats the statements at each exit."""
        return [Code("", line.c) for lines in reversed(self.deferred[outside:]) for line in lines]


def indented(lines: Lines) -> Lines:
    return [Code(line.lang and "    " + line.lang, line.c and "    " + line.c) for line in lines]


def braced(header: Code, lines: Lines) -> Lines:
    return [
        Code(f"{header.lang} {{".lstrip(), f"{header.c} {{".lstrip()),
        *indented(lines),
        both("}"),
    ]


def headed(keyword: str, inside: Code) -> Code:
    return Code(f"{keyword} ({inside.lang})", f"{keyword} ({inside.c})")


def ended(code: Code) -> Code:
    return Code(code.lang + ";", code.c + ";")


def variable_definition(name: str, type: Type, value: Code) -> Code:
    return Code(f"{name}: &{type.name} := {value.lang};", f"{type.name} {name} = {value.c};")


class Statements:
    def __init__(self, expressions: Expressions) -> None:
        self.make = expressions
        self.random = expressions.random

    def block(
        self, block: Block, length: int, last: Callable[[Block], Lines] | None = None
    ) -> Lines:
        outside = len(block.deferred)
        makers = [self.variable, self.assignment, self.compound, self.show, self.call] * 3
        makers += [self.value, self.borrow, self.pointer, self.increment, self.exit, self.exit]
        if block.depth > 0:
            makers += [
                self.choice,
                self.choice,
                self.loop,
                self.loop,
                self.switch,
                self.defer,
                self.defer,
            ]
        lines: Lines = []
        for _ in range(length):
            while not (made := self.random.choice(makers)(block)):
                pass
            lines += made
        return lines + (last(block) if last else block.unwind(outside))

    def short_block(self, block: Block) -> Lines:
        return self.block(block, self.random.randint(1, 4))

    def any_type(self) -> Type:
        return self.random.choice(self.make.types)

    def variable(self, block: Block) -> Lines:
        name, type = self.make.name("v"), self.any_type()
        value = (
            Code("0", f"ZERO({type.name})")
            if self.make.chance(0.1)
            else self.make.convertible(type, block.scope, 2)
        )
        block.scope = block.scope.adding(Variable(both(name), type, name, is_lendable=True))
        return [variable_definition(name, type, value)]

    def value(self, block: Block) -> Lines:
        name, type = self.make.name("k"), self.any_type()
        value = self.make.convertible(type, block.scope, 2)
        block.scope = block.scope.adding(Variable(both(name), type, name, is_mutable=False))
        return [Code(f"{name}: {type.name} = {value.lang};", f"{type.name} {name} = {value.c};")]

    def pick_place(self, block: Block, type: Type, mode: str) -> tuple[Variable, Code] | None:
        if not (variables := block.scope.holding(type, mode)):
            return None
        variable = self.random.choice(variables)
        return variable, self.make.place(variable, type, block.scope, 1)

    def borrow(self, block: Block) -> Lines:
        name, type = self.make.name("r"), self.any_type()
        if not (picked := self.pick_place(block, type, "&")):
            return []
        owner, place = picked
        reference = replace(owner, code=Code(name, f"(*{name})"), type=type)
        block.scope = block.scope.hiding(owner.root).adding(reference)
        written = self.random.choice(("", f": &{type.name}"))
        return [Code(f"{name}{written} = {place.lang};", f"{type.name} *{name} = &{place.c};")]

    def pointer(self, block: Block) -> Lines:
        name, type = self.make.name("p"), self.any_type()
        if not (picked := self.pick_place(block, type, "*")):
            return []
        owner, place = picked
        use = self.random.choice((f"(*{name})", f"{name}[0]", f"({name} + 1)[-1]"))
        block.scope = block.scope.adding(Variable(both(use), type, owner.root))
        return [
            Code(f"{name}: *{type.name} = &{place.lang};", f"{type.name} *{name} = &{place.c};")
        ]

    def assignment(self, block: Block) -> Lines:
        name, type = self.make.name("t"), self.any_type()
        if not (picked := self.pick_place(block, type, "*")):
            return []
        owner, place = picked
        value = self.make.convertible(type, block.scope.freezing(owner.root), 3)
        return [
            Code(
                f"{place.lang} := {value.lang};",
                f"{{ {type.name} *{name} = &{place.c}, {name}v = {value.c}; *{name} = {name}v; }}",
            )
        ]

    def compound(self, block: Block) -> Lines:
        name, type = self.make.name("t"), self.make.number()
        if not (picked := self.pick_place(block, type, "*")):
            return []
        operator = self.make.operator_for(type)
        other = self.make.number(lambda t: common_type(t, type) == type)
        # The language leaves open whether the old value is read before the right side runs.
        value = self.make.right_operand(
            type, operator, other, replace(block.scope, allows_writes=False), 2
        )
        right = value if operator in ("<<", ">>") else cast(value, type)
        place, result = picked[1], c_operation(type, operator, f"*{name}", right.c)
        return [
            Code(
                f"{place.lang} {operator}= {value.lang};",
                f"{{ {type.name} *{name} = &{place.c}; *{name} = {result}; }}",
            )
        ]

    def increment(self, block: Block) -> Lines:
        made = self.make.increment(self.make.integer(), block.scope, 1)
        return [ended(made)] if made else []

    def show(self, block: Block) -> Lines:
        return [ended(self.make.show(self.make.exact(self.any_type(), block.scope, 3)))]

    def show_variables(self, variables: list[Variable]) -> Lines:
        return [
            Code(
                f"show_{v.type.name}({tag}, {v.code.lang});",
                f"show_{v.type.name}({tag}, {v.code.c});",
            )
            for v in variables
            for tag in [next(self.make.serials)]
        ]

    def call(self, block: Block) -> Lines:
        made = self.make.call_of(self.random.choice(block.scope.functions), block.scope, 1)
        return [ended(self.make.show(made))] if made else []

    def choice(self, block: Block) -> Lines:
        lines: Lines = []
        for keyword in ["if"] + ["else if"] * self.random.choice((0, 0, 1)):
            lines += braced(
                headed(keyword, self.make.condition(block.scope, 2)),
                self.short_block(block.inner()),
            )
        return lines + (
            braced(both("else"), self.short_block(block.inner())) if self.make.chance(0.5) else []
        )

    def loop(self, block: Block) -> Lines:
        name, rounds = self.make.name("n"), self.random.randint(1, 4)
        inner = block.inner("break", "continue")
        inner.scope = inner.scope.adding(Variable(both(name), I32, name, is_mutable=False))
        start, body = variable_definition(name, I32, both("0")), self.short_block(inner)
        form = self.random.choice(("for", "while", "loop"))
        if form == "for":
            rest = both(f"{name} < {rounds}; {self.random.choice((f'++{name}', f'{name} += 1'))}")
            return braced(headed("for", joined(" ", [start, rest])), body)
        if form == "while":
            test = joined(
                " && ", [both(f"{name}++ < {rounds}"), self.make.condition(block.scope, 1)]
            )
            return [start, *braced(headed("while", test), body)]
        return [
            start,
            *braced(Code("loop", "for (;;)"), [both(f"if (++{name} > {rounds}) break;"), *body]),
        ]

    def switch(self, block: Block) -> Lines:
        type = self.make.integer(widest=128)
        subject = self.make.unfoldable(cast(self.make.below(5, block.scope, 2), type))
        numbers = sorted({*range(min(5, type.most + 1)), self.make.random_integer(type)})
        labels = [Code(f"case {number}:", f"case {number}wb:") for number in numbers] + [
            both("default:")
        ]
        lines: Lines = []
        for label in self.random.sample(labels, self.random.randint(1, min(4, len(labels)))):
            body = self.block(block.inner("break"), self.random.randint(1, 2))
            lines += [
                Code(label.lang, label.c + " {"),
                *indented(body + [both("break;")] * self.make.chance(0.5)),
                Code("", "}"),
            ]
        return braced(headed("switch", subject), lines)

    def defer(self, block: Block) -> Lines:
        body = braced(both(""), self.short_block(replace(block.inner(), exits={})))
        block.deferred += (body,)
        return [Code("defer " * (index == 0) + line.lang, "") for index, line in enumerate(body)]

    def exit(self, block: Block) -> Lines:
        if not block.exits:
            return []
        word = self.random.choice(list(block.exits))
        leave = (
            self.give_result(block)
            if word == "return"
            else [*block.unwind(block.exits[word]), both(word + ";")]
        )
        return braced(headed("if", self.make.condition(block.scope, 2)), leave)

    def give_result(self, block: Block) -> Lines:
        name, value = self.make.name("t"), self.make.convertible(block.result, block.scope, 2)
        return [
            Code(f"return {value.lang};", f"{block.result.name} {name} = {value.c};"),
            *block.unwind(0),
            Code("", f"return {name};"),
        ]
