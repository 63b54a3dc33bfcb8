"""Random types that C and Lang both have, and values of them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Scalar:
    name: str
    kind: str
    bits: int
    lang: str
    c: str
    c_suffix: str = ""


@dataclass(frozen=True)
class Row:
    """An array or a vector."""

    name: str
    element: Type
    length: int
    vector_bytes: int = 0


@dataclass(frozen=True)
class Record:
    name: str
    keyword: str
    is_packed: bool
    fields: tuple[Type, ...]


Type = Scalar | Row | Record


@dataclass(frozen=True)
class Leaf:
    path: str
    type: Scalar
    number: int


BOOL = Scalar("u1", "unsigned", 1, "bool", "_Bool")
POINTER = Scalar("address", "pointer", 31, "*void", "void *")
PRECISION = {16: 11, 32: 24, 64: 53, 128: 113}


def scalars_for(macros: str) -> list[Scalar]:
    """What a C compiler with these predefined macros has."""
    integers = {8: "char", 16: "short", 32: "int", 64: "long long"}
    floats = {32: ("float", "f"), 64: ("double", "")}
    if "__SIZEOF_INT128__" in macros:
        integers[128] = "__int128"
    if "__FLT16_MAX__" in macros:
        floats[16] = ("_Float16", "f16")
    if "__LDBL_MANT_DIG__ 113" in macros:
        floats[128] = ("long double", "L")
    elif "__SIZEOF_FLOAT128__" in macros and "LACKS_FLOAT128" not in macros:
        floats[128] = ("__float128", "Q")
    scalars = [BOOL, POINTER]
    for bits, c in integers.items():
        scalars.append(Scalar(f"i{bits}", "signed", bits, f"int({bits})", f"signed {c}"))
        scalars.append(Scalar(f"u{bits}", "unsigned", bits, f"uint({bits})", f"unsigned {c}"))
    for bits, (c, suffix) in floats.items():
        scalars.append(Scalar(f"f{bits}", "float", bits, f"float({bits})", c, suffix))
    return scalars


def random_number(random: Random, scalar: Scalar) -> int:
    """A float gets a whole number that uses all of its precision."""
    if scalar.kind == "float":
        return random.choice((1, -1)) * random.getrandbits(PRECISION[scalar.bits])
    number = random.getrandbits(scalar.bits)
    return number - (1 << scalar.bits - 1) if scalar.kind == "signed" else number


def random_leaves(random: Random, type: Type, path: str) -> list[Leaf]:
    if isinstance(type, Scalar):
        return [Leaf(path, type, random_number(random, type))]
    if isinstance(type, Row):
        parts = [(type.element, f"{path}[{i}]") for i in range(type.length)]
    else:
        parts = [(field, f"{path}.m{i}") for i, field in enumerate(type.fields)]
        if type.keyword == "union":
            parts = [random.choice(parts)]
    return [leaf for part in parts for leaf in random_leaves(random, *part)]


def leaf_count(type: Type) -> int:
    if isinstance(type, Scalar):
        return 1
    if isinstance(type, Row):
        return type.length * leaf_count(type.element)
    return sum(map(leaf_count, type.fields))


def contains(type: Type, matches: Callable[[Type], bool]) -> bool:
    parts = (
        type.fields
        if isinstance(type, Record)
        else (type.element,)
        if isinstance(type, Row)
        else ()
    )
    return matches(type) or any(contains(part, matches) for part in parts)


def is_vector(type: Type) -> bool:
    return isinstance(type, Row) and type.vector_bytes > 0


def is_packed_wrapper(type: Type) -> bool:
    return isinstance(type, Record) and type.is_packed and leaf_count(type) == 1


# Variadic arguments that clang's own va_arg does not find where clang's callers put them, by the
# macro that names the target. `abi.py --control` shows it.
BROKEN_IN_CLANG: dict[str, Callable[[Type], bool]] = {
    "__i386__": lambda type: contains(type, lambda part: is_vector(part) or part.name == "f128"),
    "__arm__": lambda type: contains(type, is_vector),
    "__wasm__": lambda type: contains(
        type, lambda part: is_vector(part) or is_packed_wrapper(part)
    ),
    "__powerpc64__": lambda type: isinstance(type, Row) and type.vector_bytes > 16,
    "_WIN64": is_vector,
}


def can_be_variadic(type: Type, macros: str) -> bool:
    # Lang promotes a float(16) so that printf can take it, and C does not.
    return type.name != "f16" and not any(
        f"#define {macro} " in macros and is_broken(type)
        for macro, is_broken in BROKEN_IN_CLANG.items()
    )


class Types:
    """`all` lists each type after its parts."""

    def __init__(self, random: Random, macros: str) -> None:
        self.random = random
        self.macros = macros
        self.scalars = scalars_for(macros)
        self.floats = [scalar for scalar in self.scalars if scalar.kind == "float"]
        self.all: list[Type] = list(self.scalars)

    def passable(self) -> Type:
        roll = self.random.random()
        if roll < 0.45:
            return self.scalar()
        return self.vector() if roll < 0.53 else self.record()

    def scalar(self) -> Scalar:
        return self.random.choice(self.floats if self.random.random() < 0.25 else self.scalars)

    def vector(self) -> Type:
        size = self.random.choice((4, 8, 8, 16, 16, 16, 32))
        lanes = [
            s for s in self.scalars if s.bits in (8, 16, 32, 64) and 1 <= size * 8 // s.bits <= 16
        ]
        lane = self.random.choice(lanes)
        self.all.append(Row(f"V{len(self.all)}", lane, size * 8 // lane.bits, size))
        return self.all[-1]

    def record(self) -> Type:
        # Most conventions have rules of their own for records of one float or vector type.
        roll = self.random.random()
        only = (
            self.random.choice(self.floats)
            if roll < 0.25
            else self.vector()
            if roll < 0.3
            else None
        )
        mark = len(self.all)
        while leaf_count(record := self.record_of(only, 2)) > 20:
            del self.all[mark:]
        return record

    def record_of(self, only: Type | None, depth: int) -> Type:
        count = self.random.choice((1, 1, 2, 2, 2, 2, 3, 3, 4, 5, 9))
        fields = tuple(self.field(only, depth) for _ in range(count))
        keyword = "union" if self.random.random() < 0.15 else "struct"
        self.all.append(Record(f"R{len(self.all)}", keyword, self.random.random() < 0.15, fields))
        return self.all[-1]

    def field(self, only: Type | None, depth: int) -> Type:
        roll = self.random.random()
        if depth and roll < 0.12:
            return self.record_of(only, depth - 1)
        if depth and roll < 0.26:
            element = self.field(only, depth - 1)
            self.all.append(
                Row(f"A{len(self.all)}", element, self.random.choice((1, 2, 2, 3, 4, 7)))
            )
            return self.all[-1]
        return only or (self.vector() if roll > 0.96 else self.scalar())
