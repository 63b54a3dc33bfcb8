"""The types of a random program. Each has one name in both languages."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

PRECISION = {16: 11, 32: 24, 64: 53, 128: 113}


@dataclass(frozen=True)
class Code:
    """One piece of a program, in both languages."""

    lang: str
    c: str


def both(text: str) -> Code:
    return Code(text, text)


def joined(separator: str, parts: list[Code]) -> Code:
    return Code(
        separator.join(part.lang for part in parts), separator.join(part.c for part in parts)
    )


@dataclass(frozen=True)
class Integer:
    """In C this is always a _BitInt, because those are not promoted."""

    bits: int
    is_signed: bool

    @property
    def name(self) -> str:
        return f"{'i' if self.is_signed else 'u'}{self.bits}"

    @property
    def least(self) -> int:
        return -(1 << self.bits - 1) if self.is_signed else 0

    @property
    def most(self) -> int:
        return (1 << self.bits - self.is_signed) - 1


@dataclass(frozen=True)
class Float:
    bits: int

    @property
    def name(self) -> str:
        return f"f{self.bits}"


@dataclass(frozen=True)
class Aggregate:
    """In C an array is wrapped in a struct, which makes it a value."""

    name: str
    kind: str
    parts: tuple[Type, ...]

    def selector(self, index: int) -> Code:
        if self.kind == "array":
            return Code(f"[{index}]", f".all[{index}]")
        return Code(f"[{index}]" if self.kind == "tuple" else f".m{index}", f".m{index}")


Number = Integer | Float
Type = Integer | Float | Aggregate

BOOL = Integer(1, False)
U8 = Integer(8, False)
U32 = Integer(32, False)
I32 = Integer(32, True)


def common_type(left: Number, right: Number) -> Number:
    def rank(type: Number) -> tuple[bool, int, bool]:
        return isinstance(type, Float), type.bits, isinstance(type, Integer) and not type.is_signed

    return max(left, right, key=rank)


def widens(source: Number, target: Number) -> bool:
    return source.bits <= target.bits if type(source) is type(target) else isinstance(target, Float)


def contains(whole: Type, part: Type) -> bool:
    return (
        whole == part
        or isinstance(whole, Aggregate)
        and any(contains(p, part) for p in whole.parts)
    )


def random_types(random: Random, floats: list[int]) -> list[Type]:
    """Few enough that variables of each are common. Parts come before their aggregates."""
    widths = random.sample((8, 16, 32, 64, 128), 3)
    widths += [
        random.randint(3, 31),
        random.randint(33, 127),
        random.choice((129, 192, 256, random.randint(130, 400))),
    ]
    integers = [Integer(bits, random.random() < 0.5) for bits in widths]
    integers += [Integer(twin.bits, not twin.is_signed) for twin in random.sample(integers, 2)]
    numbers: list[Type] = [BOOL, U8, U32, I32, *integers, *map(Float, random.sample(floats, 2))]
    types = list(dict.fromkeys(numbers))
    for index, kind in enumerate(random.sample(["array", "struct", "tuple"] * 2, 5)):
        parts = random.choices(types, k=random.randint(1, 4))
        types.append(
            Aggregate(
                f"T{index}", kind, tuple(parts[:1] * len(parts) if kind == "array" else parts)
            )
        )
    return types


def definition(type: Type) -> Code:
    name = type.name
    if isinstance(type, Integer):
        return Code(
            f"{name} = {'int' if type.is_signed else 'uint'}({type.bits});",
            f"typedef {'signed' if type.is_signed else 'unsigned'} _BitInt({type.bits}) {name};",
        )
    if isinstance(type, Float):
        c = {16: "_Float16", 32: "float", 64: "double", 128: "QUAD"}[type.bits]
        return Code(f"{name} = float({type.bits});", f"typedef {c} {name};")
    if type.kind == "array":
        element, length = type.parts[0].name, len(type.parts)
        return Code(
            f"{name} = {element}[{length}];",
            f"typedef struct {{ {element} all[{length}]; }} {name};",
        )
    c_fields = " ".join(f"{part.name} m{i};" for i, part in enumerate(type.parts))
    c = f"typedef struct {{ {c_fields} }} {name};"
    if type.kind == "tuple":
        return Code(f"{name} = struct {{ {' '.join(f'{part.name};' for part in type.parts)} }};", c)
    fields = " ".join(f"m{i}: {part.name};" for i, part in enumerate(type.parts))
    return Code(f"struct {name} {{ {fields} }};", c)


def show_function(type: Type) -> Code:
    """`show_T(tag, x)` prints x and returns it, so the output shows the order of evaluation."""
    name = type.name
    if isinstance(type, Aggregate):
        lines = [
            Code(
                f"show_{part.name}(tag, x{type.selector(i).lang});",
                f"show_{part.name}(tag, x{type.selector(i).c});",
            )
            for i, part in enumerate(type.parts)
        ]
    elif isinstance(type, Integer):
        lines = show_words("x", type.bits)
    else:
        # Processors differ in the sign and payload of a NaN.
        lines = [
            both("if (x != x) { show(tag, 12345); return x; }"),
            Code(
                f"view: &union {{ real: {name}; bits: uint({type.bits}); }} := {{x}};",
                f"union {{ {name} real; unsigned _BitInt({type.bits}) bits; }} view = {{x}};",
            ),
            *show_words("view.bits", type.bits),
        ]
    body = joined("\n    ", [*lines, both("return x;")])
    return Code(
        f"show_{name}: (tag: int, x: {name}) ~> {name} {{\n    {body.lang}\n}}",
        f"{name} show_{name}(int tag, {name} x) {{\n    {body.c}\n}}",
    )


def show_words(name: str, bits: int) -> list[Code]:
    return [
        Code(f"show(tag, ({name} >> {shift} : uint(64)));", f"show(tag, {name} >> {shift});")
        for shift in range(0, bits, 64)
    ]


def truncate_function(source: Float, target: Integer) -> Code:
    """`f32_to_i8(x)` casts if that cannot fault."""
    bound = 2 ** min(target.bits - target.is_signed, 15 if source.bits == 16 else 127)
    test = f"x {f'>= -{bound}.0' if target.is_signed else '> -1.0'} && x < {bound}.0"
    c = "(__int128)x" if target.bits > 128 else "x"
    name = f"{source.name}_to_{target.name}"
    return Code(
        f"{name}: (x: {source.name}) ~> {target.name} "
        f"{{ if ({test}) return (x : {target.name}); return 1; }}",
        f"{target.name} {name}({source.name} x) {{ if ({test}) return {c}; return 1; }}",
    )
