"""Writes one random program as random.lang and random.c. It prints the same on any target."""

import argparse
from pathlib import Path
from random import Random

from differential_expressions import Expressions, Function, Scope, Variable
from differential_statements import Block, Lines, Statements, braced, ended, variable_definition
from differential_types import (
    Code,
    both,
    definition,
    joined,
    random_types,
    show_function,
    truncate_function,
)

# Calls use up `fuel`, which bounds recursion. `zero` is a 0 that the front end cannot fold.
PRELUDE = Code(
    """\
import "printf.void";
fuel: &int := 0;
zero: &bool := 0;
show: (tag: int, word: uint(64)) ~> void { printf("%d %llx\\n", tag, word); }
""",
    """\
#include <stdio.h>
typedef typeof(1.0Q) QUAD;
int fuel, zero;
/* With `= {}`, clang clears past the end of a struct that holds a wide _BitInt. */
#define ZERO(T) ({ T cleared; __builtin_memset(&cleared, 0, sizeof cleared); cleared; })
/* A lost bit sticks in the lowest place, so the one rounding is right. */
#define FROM_WIDE(F, value) ({ \\
    _BitInt(512) wide = value; \\
    unsigned _BitInt(512) size = wide < 0 ? -wide : wide; \\
    int halvings = 0; \\
    for (; size >> 127; halvings++) size = size >> 1 | (size & 1); \\
    F real = (unsigned __int128)size; \\
    while (halvings--) real *= 2; \\
    (F)(wide < 0 ? -real : real); })
void show(int tag, unsigned long long word) { printf("%d %llx\\n", tag, word); }
""",
)


class Program:
    def __init__(self, seed: int, floats: list[int], function_count: int) -> None:
        self.random = Random(seed)
        self.types = random_types(self.random, floats)
        self.make = Expressions(self.random, self.types)
        self.statements = Statements(self.make)
        self.functions = [self.signature(f"function{i}") for i in range(function_count)]
        self.globals = tuple(
            Variable(both(f"g_{type.name}"), type, f"g_{type.name}") for type in self.types
        )

    def signature(self, name: str) -> Function:
        modes = self.random.choices(
            ("", "", "", "&", "&", "&const ", "*"), k=self.random.randint(0, 5)
        )
        return Function(
            name,
            [(mode, self.random.choice(self.types)) for mode in modes],
            self.random.choice(self.types),
        )

    def function(self, index: int) -> Lines:
        function = self.functions[index]
        scope = Scope(self.globals, tuple(self.functions[: index + 1]))
        parameters = []
        for mode, type in function.parameters:
            name = self.make.name("a")
            parameters.append(
                Code(f"{name}: {mode}{type.name}", f"{type.name} {'*' * bool(mode)}{name}")
            )
            use = Code(f"(*{name})" if mode == "*" else name, f"(*{name})" if mode else name)
            scope = scope.adding(Variable(use, type, name, mode in ("&", "*"), "&" in mode))
        listed, result = joined(", ", parameters), function.result
        spent = joined(
            "",
            [both("if (--fuel < 0) return "), self.make.convertible(result, Scope(), 1), both(";")],
        )
        body = self.statements.block(
            Block(scope, 2, result, {"return": 0}), self.random.randint(4, 9), self.finish
        )
        return braced(
            Code(
                f"{function.name}: ({listed.lang}) ~> {result.name}",
                f"{result.name} {function.name}({listed.c})",
            ),
            [spent, *body],
        )

    def finish(self, block: Block) -> Lines:
        own = [variable for variable in block.scope.variables if variable not in self.globals]
        return self.statements.show_variables(own) + self.statements.give_result(block)

    def main(self) -> Lines:
        # C's globals take only the simplest initialisers, so there they get their values here.
        lines = [Code("", f"initialise_{variable.root}();") for variable in self.globals]
        for function in self.functions * 2:
            if call := self.make.call_of(function, Scope(self.globals), 1):
                lines += [Code("fuel := 12;", "fuel = 12;"), ended(self.make.show(call))]
        lines += self.statements.show_variables(list(self.globals))
        return braced(Code("main: () ~> int", "int main(void)"), [*lines, both("return 0;")])

    def global_variable(self, variable: Variable) -> Code:
        name, value = variable.root, self.make.convertible(variable.type, Scope(), 2)
        return Code(
            variable_definition(name, variable.type, value).lang,
            f"{variable.type.name} {name}; void initialise_{name}(void) {{ {name} = {value.c}; }}",
        )

    def lines(self) -> Lines:
        code = [self.global_variable(variable) for variable in self.globals]
        for index in range(len(self.functions)):
            code += self.function(index)
        code += self.main()
        return [
            PRELUDE,
            *map(definition, self.types),
            *map(show_function, self.types),
            *(truncate_function(*pair) for pair in self.make.truncations),
            *code,
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument(
        "--floats", type=int, nargs="+", default=[16, 32, 64, 128], help="the widths to draw from"
    )
    parser.add_argument("--functions", type=int, default=6)
    options = parser.parse_args()
    lines = Program(options.seed, options.floats, options.functions).lines()
    Path("random.lang").write_text("".join(line.lang + "\n" for line in lines if line.lang))
    Path("random.c").write_text("".join(line.c + "\n" for line in lines if line.c))


if __name__ == "__main__":
    main()
