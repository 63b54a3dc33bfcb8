"""Random expressions that never fault. The C spells out Lang's rules, one operand at a time."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

from differential_types import (
    BOOL,
    PRECISION,
    U8,
    U32,
    Aggregate,
    Code,
    Float,
    Integer,
    Number,
    Type,
    both,
    common_type,
    contains,
    joined,
    widens,
)

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


@dataclass(frozen=True)
class Expression(Code):
    type: Type
    # Whether the front end might fold it. As a condition, it would make code unreachable.
    may_fold: bool = False


@dataclass(frozen=True)
class Variable:
    code: Code
    type: Type
    # Names that may share storage have the same root.
    root: str
    is_mutable: bool = True
    # Globals and what pointers lead to are not lent, as a callee could reach them another way.
    is_lendable: bool = False


@dataclass(frozen=True)
class Function:
    name: str
    # A mode is "" for a value, or "&", "&const " or "*".
    parameters: list[tuple[str, Type]]
    result: Type


@dataclass(frozen=True)
class Scope:
    """What an expression may use. The borrow rules are kept by taking things out of it."""

    variables: tuple[Variable, ...] = ()
    functions: tuple[Function, ...] = ()
    allows_writes: bool = True

    def adding(self, variable: Variable) -> Scope:
        return replace(self, variables=(*self.variables, variable))

    def hiding(self, root: str) -> Scope:
        return replace(self, variables=tuple(v for v in self.variables if v.root != root))

    def freezing(self, root: str) -> Scope:
        frozen = (
            replace(v, is_mutable=False, is_lendable=False) if v.root == root else v
            for v in self.variables
        )
        return replace(self, variables=tuple(frozen))

    def holding(self, type: Type, mode: str = "") -> list[Variable]:
        return [
            v
            for v in self.variables
            if contains(v.type, type)
            and (v.is_mutable or mode in ("", "&const "))
            and (v.is_lendable or "&" not in mode)
        ]


# Gives None if the scope has nothing to make its kind of expression from.
Maker = Callable[[Type, Scope, int], Expression | None]


def number_type(expression: Expression) -> Number:
    assert not isinstance(expression.type, Aggregate)
    return expression.type


def c_cast(text: str, source: Type, target: Type) -> str:
    """LLVM's own conversions between floats and integers of over 128 bits give wrong results."""
    if isinstance(source, Integer) and source.bits > 128 and isinstance(target, Float):
        return f"FROM_WIDE({target.name}, {text})"
    if isinstance(source, Float) and isinstance(target, Integer) and target.bits > 128:
        return f"(({target.name})(__int128){text})"
    return f"(({target.name}){text})"


def cast(value: Expression, type: Type) -> Expression:
    return Expression(
        f"({value.lang} : {type.name})", c_cast(value.c, value.type, type), type, value.may_fold
    )


def bare_integer(number: int, type: Integer) -> Expression:
    return Expression(str(number), f"(({type.name}){number}wb)", type, True)


def c_operation(type: Number, operator: str, left: str, right: str) -> str:
    wraps = isinstance(type, Integer) and operator in ("+", "-", "*", "<<")
    working = f"unsigned _BitInt({type.bits})" if wraps else type.name
    right = f"(int){right}" if operator in ("<<", ">>") else f"({working}){right}"
    return f"({type.name})(({working}){left} {operator} {right})"


@dataclass
class Expressions:
    random: Random
    types: list[Type]
    serials: count[int] = field(default_factory=count)
    truncations: dict[tuple[Float, Integer], None] = field(default_factory=dict)

    def name(self, prefix: str) -> str:
        return f"{prefix}{next(self.serials)}"

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def number(self, accepts: Callable[[Number], bool] = lambda _: True) -> Number:
        return self.random.choice(
            [t for t in self.types if not isinstance(t, Aggregate) and accepts(t)]
        )

    def integer(self, widest: int = 1 << 23) -> Integer:
        return self.random.choice(
            [t for t in self.types if isinstance(t, Integer) and t.bits <= widest]
        )

    def exact(self, type: Type, scope: Scope, depth: int) -> Expression:
        if scope.variables and depth > 0 and self.chance(0.06):
            return self.exact(type, Scope(), depth)
        makers: list[Maker] = [self.read] * 4 + [self.literal]
        if depth > 0:
            makers = [self.read, self.call, self.traced, self.part_of_value]
            if isinstance(type, Aggregate):
                makers += [self.read, self.aggregate]
            else:
                makers += [self.arithmetic] * 5 + [
                    self.conversion,
                    self.conversion,
                    self.prefix,
                    self.increment,
                ]
            if type == BOOL:
                makers += [self.comparison] * 16 + [self.logical] * 8
        while not (made := self.random.choice(makers)(type, scope, depth - 1)):
            pass
        return made

    def convertible(self, type: Type, scope: Scope, depth: int) -> Expression:
        """For where Lang expects the type, and so converts by itself."""
        if isinstance(type, Aggregate):
            return (
                self.bare_aggregate(type, scope, depth - 1)
                if self.chance(0.3)
                else self.exact(type, scope, depth)
            )
        target = type
        source = self.number(lambda t: widens(t, target)) if self.chance(0.3) else type
        value = self.exact(source, scope, depth)
        return replace(cast(value, type), lang=value.lang)

    def condition(self, scope: Scope, depth: int) -> Expression:
        value = self.exact(BOOL if self.chance(0.8) else self.number(), scope, depth)
        return self.unfoldable(value) if scope.variables else value

    def unfoldable(self, value: Expression) -> Expression:
        if not value.may_fold:
            return value
        zero = cast(Expression("zero", "zero", BOOL), value.type)
        return self.binary(value, "+", zero)

    def random_integer(self, type: Integer) -> int:
        power = 1 << self.random.randrange(type.bits)
        edges = (type.least, type.most, -1, power, power - 1, -power, self.random.randint(-9, 9))
        number = (
            self.random.choice(edges) if self.chance(0.5) else self.random.getrandbits(type.bits)
        )
        return (number - type.least) % (1 << type.bits) + type.least

    def bare_literal(self, type: Number) -> Expression:
        if isinstance(type, Integer):
            return bare_integer(self.random_integer(type), type)
        scale = 10 ** self.random.randint(0, 4 if type.bits == 16 else 20)
        text = self.random.choice(
            ("0.0", "-0.0", "1.0", "0.5", *[f"{self.random.uniform(-1, 1) * scale:.5f}"] * 8)
        )
        suffix = {16: "f16", 32: "f", 64: "", 128: "Q"}[type.bits]
        return Expression(text, f"(({type.name}){text}{suffix})", type, True)

    def literal(self, type: Type, _scope: Scope, _depth: int) -> Expression | None:
        if isinstance(type, Aggregate):
            return self.aggregate(type, Scope(), 0)
        return cast(self.bare_literal(type), type)

    def bare_aggregate(self, type: Aggregate, scope: Scope, depth: int) -> Expression:
        given = (
            type.parts[: self.random.randint(1, len(type.parts))]
            if self.chance(0.2)
            else type.parts
        )
        parts = [self.convertible(part, scope, depth) for part in given]
        name = self.name("t")
        stores = "".join(f"{name}{type.selector(i).c} = {part.c}; " for i, part in enumerate(parts))
        return Expression(
            f"{{{', '.join(part.lang for part in parts)}}}",
            f"({{ {type.name} {name} = ZERO({type.name}); {stores}{name}; }})",
            type,
            True,
        )

    def aggregate(self, type: Type, scope: Scope, depth: int) -> Expression | None:
        assert isinstance(type, Aggregate)
        value = self.bare_aggregate(type, scope, depth)
        return replace(value, lang=f"({value.lang} : {type.name})")

    def place(self, variable: Variable, type: Type, scope: Scope, depth: int) -> Code:
        code, whole = variable.code, variable.type
        while whole != type:
            assert isinstance(whole, Aggregate)
            index = self.random.choice(
                [i for i, part in enumerate(whole.parts) if contains(part, type)]
            )
            selector = whole.selector(index)
            if whole.kind == "array" and self.chance(0.6):
                chosen = self.below(len(whole.parts), scope.freezing(variable.root), depth)
                selector = Code(f"[{chosen.lang}]", f".all[{chosen.c}]")
                # C would be free to evaluate a later index first.
                scope = Scope()
            code, whole = joined("", [code, selector]), whole.parts[index]
        return code

    def below(self, limit: int, scope: Scope, depth: int) -> Expression:
        type = U8 if limit < 256 and self.chance(0.5) else U32
        return self.binary(
            cast(self.exact(self.integer(), scope, depth), type), "%", bare_integer(limit, type)
        )

    def read(self, type: Type, scope: Scope, depth: int) -> Expression | None:
        # An index is an expression that reads in turn, so this has to stop somewhere.
        if depth < -2 or not (variables := scope.holding(type)):
            return None
        variable = self.random.choice(variables)
        code = self.place(variable, type, scope, depth)
        return Expression(code.lang, code.c, type, not variable.is_mutable)

    def part_of_value(self, type: Type, scope: Scope, depth: int) -> Expression | None:
        wholes = [t for t in self.types if isinstance(t, Aggregate) and type in t.parts]
        if not wholes:
            return None
        whole = self.random.choice(wholes)
        value = self.exact(whole, scope, depth)
        code = joined("", [value, whole.selector(whole.parts.index(type))])
        return Expression(code.lang, code.c, type, value.may_fold)

    def traced(self, type: Type, scope: Scope, depth: int) -> Expression | None:
        return self.show(self.exact(type, scope, depth)) if scope.variables else None

    def show(self, value: Expression) -> Expression:
        start = f"show_{value.type.name}({next(self.serials)}, "
        return Expression(f"{start}{value.lang})", f"{start}{value.c})", value.type)

    def increment(self, type: Type, scope: Scope, depth: int) -> Expression | None:
        variables = scope.holding(type, "*")
        if (
            not variables
            or not scope.allows_writes
            or not isinstance(type, Integer)
            or type == BOOL
        ):
            return None
        place = self.place(self.random.choice(variables), type, scope, depth)
        sign, is_prefix, p = self.random.choice("+-"), self.chance(0.5), self.name("t")
        new = c_operation(type, sign, "old", "1")
        c = f"({{ {type.name} *{p} = &{place.c}, old = *{p}; *{p} = {new}; "
        if is_prefix:
            return Expression(f"({sign * 2}{place.lang})", f"{c}*{p}; }})", type)
        return Expression(f"({place.lang}{sign * 2})", f"{c}old; }})", type)

    def call(self, type: Type, scope: Scope, depth: int) -> Expression | None:
        functions = [function for function in scope.functions if function.result == type]
        return (
            self.call_of(self.random.choice(functions), scope, depth)
            if functions and scope.allows_writes
            else None
        )

    def call_of(self, function: Function, scope: Scope, depth: int) -> Expression | None:
        lent: dict[int, Variable] = {}
        for index, (mode, type) in enumerate(function.parameters):
            if mode and (variables := scope.holding(type, mode)):
                lent[index] = self.random.choice(variables)
                scope = scope.hiding(lent[index].root)
            elif mode == "*":
                return None
        lang, c, names = [], "", []
        for index, (mode, type) in enumerate(function.parameters):
            name = self.name("t")
            if index in lent:
                place = self.place(lent[index], type, scope, depth)
                lang.append("&" * (mode == "*") + place.lang)
                c += f"{type.name} *{name} = &{place.c}; "
            else:
                # A reference with nothing to borrow gets a temporary.
                value = (
                    self.show(self.exact(type, scope, depth))
                    if mode
                    else self.convertible(type, scope, depth)
                )
                lang.append(value.lang)
                c += f"{type.name} {name} = {value.c}; "
            names.append("&" * (bool(mode) and index not in lent) + name)
        return Expression(
            f"{function.name}({', '.join(lang)})",
            f"({{ {c}{function.name}({', '.join(names)}); }})",
            function.result,
        )

    def in_order(
        self, left: Expression, right: Expression, combine: Callable[[str, str], str]
    ) -> str:
        a, b = self.name("t"), self.name("t")
        operands = f"{left.type.name} {a} = {left.c}; {right.type.name} {b} = {right.c};"
        return f"({{ {operands} {combine(a, b)}; }})"

    def binary(self, left: Expression, operator: str, right: Expression) -> Expression:
        type = (
            number_type(left)
            if operator in ("<<", ">>")
            else common_type(number_type(left), number_type(right))
        )
        second = right if operator in ("<<", ">>") else cast(right, type)
        c = self.in_order(cast(left, type), second, lambda a, b: c_operation(type, operator, a, b))
        return Expression(
            f"({left.lang} {operator} {right.lang})", c, type, left.may_fold and right.may_fold
        )

    def operator_for(self, type: Number) -> str:
        return self.random.choice(
            "+ - * /".split() if isinstance(type, Float) else "+ - * / % & | ^ << >>".split()
        )

    def right_operand(
        self, left: Number, operator: str, type: Number, scope: Scope, depth: int
    ) -> Expression:
        if operator in ("<<", ">>"):
            constant = bare_integer(self.random.randrange(left.bits), U32)
            return constant if self.chance(0.4) else self.below(left.bits, scope, depth)
        value = self.exact(type, scope, depth)
        if operator not in ("/", "%") or isinstance(common_type(left, type), Float):
            return value
        assert isinstance(type, Integer)
        # With one bit set a divisor is not 0, and with another clear it is not -1.
        to_set, to_clear = (1, 1) if type == BOOL else self.random.sample((1, 2), 2)
        value = self.binary(value, "|", bare_integer(to_set, type))
        return self.binary(value, "&", bare_integer(~to_clear, type)) if type.is_signed else value

    def arithmetic(self, type: Type, scope: Scope, depth: int) -> Expression | None:
        assert not isinstance(type, Aggregate)
        result, operator = type, self.operator_for(type)
        other = (
            self.number(lambda t: common_type(t, result) == result) if self.chance(0.5) else type
        )
        left, right = (
            (other, type) if operator not in ("<<", ">>") and self.chance(0.5) else (type, other)
        )
        if left == right and operator not in ("<<", ">>") and self.chance(0.2):
            return self.binary(
                self.bare_literal(type),
                operator,
                self.right_operand(type, operator, type, scope, depth),
            )
        return self.binary(
            self.exact(left, scope, depth),
            operator,
            self.right_operand(left, operator, right, scope, depth),
        )

    def prefix(self, type: Type, scope: Scope, depth: int) -> Expression | None:
        value = self.exact(type, scope, depth)
        operator = self.random.choice("-~") if isinstance(type, Integer) else "-"
        working = f"unsigned _BitInt({type.bits})" if isinstance(type, Integer) else type.name
        return Expression(
            f"({operator}{value.lang})",
            f"(({type.name}){operator}({working}){value.c})",
            type,
            value.may_fold,
        )

    def conversion(self, type: Type, scope: Scope, depth: int) -> Expression | None:
        source = self.number()
        if isinstance(source, Integer) or not isinstance(type, Integer):
            return cast(self.exact(source, scope, depth), type)
        if not scope.variables:
            text = f"{self.random.uniform(max(type.least, -999), min(type.most, 999)):.2f}"
            return cast(cast(Expression(text, text, Float(64), True), source), type)
        self.truncations[source, type] = None
        code = joined(
            "",
            [both(f"{source.name}_to_{type.name}("), self.exact(source, scope, depth), both(")")],
        )
        return Expression(code.lang, code.c, type)

    def comparison(self, _type: Type, scope: Scope, depth: int) -> Expression | None:
        first, second = self.number(), self.number()
        integers = [type for type in (first, second) if isinstance(type, Integer)]
        if len(integers) == 1 and integers[0].bits > PRECISION[128]:
            return None
        left = self.exact(first, scope, depth)
        right = self.exact(second, scope, depth)
        if len(integers) == 2 and self.chance(0.25):
            right = self.bare_literal(second)
        elif isinstance(first, Integer) and self.chance(0.3):
            # Unrelated values are seldom close, which is where signs and rounding matter.
            left = self.exact(first, Scope(scope.variables, allows_writes=False), 0)
            right = cast(left, second)
        exact = f"_BitInt({max(first.bits, second.bits) + 1})" if len(integers) == 2 else "QUAD"
        operator = self.random.choice(COMPARISONS)
        if self.chance(0.5):
            left, right = right, left
        c = self.in_order(left, right, lambda a, b: f"(u1)(({exact}){a} {operator} ({exact}){b})")
        # One constant out of the other's range is enough to settle it.
        return Expression(
            f"({left.lang} {operator} {right.lang})", c, BOOL, left.may_fold or right.may_fold
        )

    def logical(self, _type: Type, scope: Scope, depth: int) -> Expression | None:
        operator = self.random.choice(("&&", "||", "!"))
        right = self.condition(scope, depth)
        left = both("") if operator == "!" else self.condition(scope, depth)
        code = joined(f" {operator} ", [left, right])
        return Expression(f"({code.lang})", f"((u1)({code.c}))", BOOL, right.may_fold)
