"""The types of references.py's programs, and random expressions that name places of them."""

from dataclasses import dataclass, replace
from random import Random

# The parts of each type. In a step, {} stands for an index.
PARTS: dict[str, list[tuple[str, str]]] = {
    "int": [],
    "Pair": [(".a", "int"), (".b", "int")],
    "Either": [(".number", "int"), (".pair", "Pair")],
    "Box": [(".cells[{}]", "Pair"), (".either", "Either")],
    "List": [("[{}]", "Pair"), (".front()", "Pair")],
    "Shelf": [(".list", "List"), (".rows[{}]", "List"), (".box", "Box")],
}
# These own heap storage, which a copy would share, so they are never copied.
OWNERS = ("List", "Shelf")
VALUES = tuple(name for name in PARTS if name not in OWNERS)


def contains(whole: str, part: str) -> bool:
    return whole == part or any(contains(inner, part) for _, inner in PARTS[whole])


@dataclass(frozen=True)
class Place:
    text: str
    type: str
    is_mutable: bool = True


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[tuple[str, str], ...]  # a mode ("", "&" or "&const ") and a type
    mode: str
    result: str


@dataclass(frozen=True)
class Scope:
    variables: tuple[Place, ...]
    functions: tuple[Function, ...]

    def adding(self, variable: Place) -> "Scope":
        return replace(self, variables=(*self.variables, variable))


GLOBALS = tuple(Place(f"global_{name}", name) for name in PARTS)


def result_of(callee: str, arguments: list[Place], type: str, is_mutable: bool) -> Place:
    listed = ", ".join(argument.text for argument in arguments)
    return Place(f"{callee}({listed})", type, is_mutable)


class Expressions:
    def __init__(self, random: Random) -> None:
        self.random = random

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def variable(self, scope: Scope, type: str, is_mutable: bool) -> Place:
        """Prefers the latest, so that statements meet at the same few places."""
        fitting = [
            variable
            for variable in scope.variables
            if contains(variable.type, type) and (variable.is_mutable or not is_mutable)
        ]
        weights = [1 if variable in GLOBALS else 6 + rank for rank, variable in enumerate(fitting)]
        return self.random.choices(fitting, weights)[0]

    def index(self, scope: Scope, depth: int) -> str:
        if depth > 0 and self.chance(0.3):
            return f"{self.number(scope, depth - 1)} & 1"
        return self.random.choice("01")

    def descend(self, scope: Scope, place: Place, type: str, depth: int) -> Place:
        while place.type != type:
            step, part = self.random.choice(
                [(step, part) for step, part in PARTS[place.type] if contains(part, type)]
            )
            text = place.text + step.format(self.index(scope, depth))
            place = replace(place, text=text, type=part)
        return place

    def arguments(self, scope: Scope, function: Function, depth: int) -> list[Place]:
        return [
            self.place(scope, type, mode == "&", depth)
            if mode
            else Place(self.value(scope, type, depth), type)
            for mode, type in function.parameters
        ]

    def call(self, scope: Scope, function: Function, depth: int) -> Place:
        arguments = self.arguments(scope, function, depth - 1)
        return result_of(function.name, arguments, function.result, function.mode == "&")

    def place(self, scope: Scope, type: str, is_mutable: bool, depth: int) -> Place:
        modes = ("&",) if is_mutable else ("&", "&const ")
        callees = [f for f in scope.functions if f.mode in modes and contains(f.result, type)]
        if depth > 0 and callees and self.chance(0.15):
            whole = self.call(scope, self.random.choice(callees), depth)
        elif depth > 0 and self.chance(0.12):
            count = self.random.randint(1, 2)
            arguments = [self.place(scope, type, is_mutable, depth - 1) for _ in range(count)]
            callee = ("same", "pick")[count - 1] + ("" if is_mutable else "_const")
            whole = result_of(callee, arguments, type, is_mutable)
        elif depth > 0 and not is_mutable and contains("Pair", type) and self.chance(0.1):
            whole = Place(f"same_const(pair_of({self.number(scope, depth - 1)}))", "Pair", False)
        else:
            whole = self.variable(scope, type, is_mutable)
        return self.descend(scope, whole, type, depth)

    def value(self, scope: Scope, type: str, depth: int) -> str:
        if type == "int":
            return self.number(scope, depth)
        if type == "Pair" and depth > 0 and self.chance(0.25):
            return f"{{{self.number(scope, depth - 1)}, {self.number(scope, depth - 1)}}}"
        return self.place(scope, type, False, depth).text

    def number(self, scope: Scope, depth: int) -> str:
        if self.chance(0.1):
            return str(self.random.randint(0, 9))
        if depth > 0 and self.chance(0.2):
            operator = self.random.choice("+-^")
            return f"({self.number(scope, depth - 1)} {operator} {self.number(scope, depth - 1)})"
        if self.chance(0.1):
            return f"{self.place(scope, 'List', True, depth - 1).text}.push()"
        if self.chance(0.05):
            return f"(++{self.place(scope, 'int', True, depth - 1).text})"
        return self.place(scope, "int", False, depth).text
