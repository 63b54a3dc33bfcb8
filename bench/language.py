"""Lang: starting, compiling, the speed of what it makes, and how each grows with its input."""

import re
import shutil
import statistics
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import programs
from measure import Contender, Result, Row, fixed, nothing, race
from tools import LANGC, ROOT, Tools, output_of

WINDOWS = ["-target", "x86_64-windows-gnu"]


def written(name: str, text: str) -> str:
    Path(name).write_text(text)
    return name


def run_rows(_: Tools) -> Iterator[Row]:
    sources = {
        "Starter": written("hello.void", '{ v_import("printf.void"); }\n{ printf("hi\\n"); }\n'),
        "Lang": written("hello.lang", 'import "printf.void";\n{ printf("hi\\n"); }\n'),
        "Lang with println": written("println.lang", 'import "print.lang";\n{ println("hi"); }\n'),
        "Tisp": written("hello.tp", '(print "hi\\n")\n'),
    }
    for name, source in sources.items():
        if output_of(LANGC, "run", source) != "hi":
            raise RuntimeError(f"{source} printed something else")
        entrants = {
            "langc run": fixed(LANGC, "run", "-fno-import-cache", source),
            "langc --version": fixed(LANGC, "--version"),
        }
        yield race(f"hello, {name}", entrants, 31, nothing)


def compile_rows(_: Tools) -> Iterator[Row]:
    twins = {
        "100,000 lines": (programs.functions(100_000), programs.functions_in_c(100_000)),
        "100 lines": (programs.functions(100), programs.functions_in_c(100)),
    }
    for size, (lang, c) in twins.items():
        for work, flag in (("check", "-fsyntax-only"), ("compile at -O0", "-c")):
            entrants = {
                "langc, Lang": fixed(LANGC, flag, written("twin.lang", lang)),
                "clang, C": fixed("clang-22", flag, written("twin.c", c)),
                "GCC, C": fixed("gcc", flag, "twin.c"),
            }
            yield race(f"{work}, {size}", entrants, 3 if len(lang) > 100_000 else 31, nothing)
    entrants = {
        "langc, Lang": fixed(LANGC, "check", *WINDOWS, written("w.lang", 'import "windows.h";\n')),
        "clang, C": fixed("clang-22", "-fsyntax-only", *WINDOWS, written("w.c", "#include <windows.h>\n")),
    }
    yield race("read windows.h", entrants, 9, nothing)


def growth_rows(_: Tools) -> Iterator[Row]:
    cases: list[tuple[str, Callable[[int], str], int, str]] = [
        ("check, many functions, 1,000,000 lines", programs.functions, 1_000_000, "-fsyntax-only"),
        ("compile, many functions, 100,000 lines", programs.functions, 100_000, "-c"),
        ("compile, one function, 100,000 lines", programs.one_function, 100_000, "-c"),
        ("compile, 100,000 program units", programs.units, 100_000, "-c"),
        ("compile, 10,000 compile-time units", programs.compile_time_units, 10_000, "-c"),
        ("compile, 1,000 instances", programs.instances, 1_000, "-c"),
        ("compile, 10,000 instances", programs.instances, 10_000, "-c"),
        ("check, 10,000 statements, 1,000 borrows", programs.borrows, 10_000, "-fsyntax-only"),
        ("check, 100,000 statements, 10,000 borrows", programs.borrows, 100_000, "-fsyntax-only"),
    ]
    for work, program, size, flag in cases:
        entrants = {
            "a tenth of it": fixed(LANGC, flag, written("tenth.lang", program(size // 10))),
            "all of it": fixed(LANGC, flag, written("all.lang", program(size))),
        }
        yield race(work, entrants, 5, nothing)


def analysis_rows(_: Tools) -> Iterator[Row]:
    sources = {
        "many functions, 100,000 lines": written("many.lang", programs.functions(100_000)),
        "10,000 statements, 1,000 borrows": written("borrows.lang", programs.borrows(10_000)),
        "examples/json": str(ROOT / "examples/json/main.lang"),
    }
    for work, source in sources.items():
        yield share_of_analyses(work, [LANGC, "-fno-import-cache", "-c", source])


def share_of_analyses(work: str, command: list[str]) -> Row:
    """They cannot be turned off, so this takes the time of each phase from -ftime-report."""
    analyses, others = [], []
    for _ in range(9):
        said = subprocess.run([*command, "-ftime-report"], check=True, stderr=subprocess.PIPE, text=True)
        phases = {name: float(time) / 1000 for name, time in re.findall(r"note: (.*): (\S+) ms", said.stderr)}
        analyses.append(phases.pop("analyses"))
        others.append(sum(phases.values()))
    results = {"analyses": analyses, "the rest of a compile at -O0": others}
    return Row(work, {name: Result(statistics.median(times), None) for name, times in results.items()})


def kernel_rows(_: Tools) -> Iterator[Row]:
    for source in sorted((ROOT / "bench/kernels").glob("*.lang")):
        output_of(LANGC, "-O2", "-fno-runtime-checks", str(source), "-o", "unchecked")
        output_of(LANGC, "-O2", str(source), "-o", "checked")
        output_of("clang-22", "-O2", "-ffp-contract=off", str(source.with_suffix(".c")), "-lm", "-o", "in-c")
        if len({output_of(f"./{name}") for name in ("unchecked", "checked", "in-c")}) != 1:
            raise RuntimeError(f"the builds of {source.stem} disagree")
        entrants = {
            "Lang, no checks": fixed("./unchecked"),
            "C, clang -O2": fixed("./in-c"),
            "Lang, with checks": fixed("./checked"),
        }
        yield race(source.stem, entrants, 9, nothing)


def cache_rows(_: Tools) -> Iterator[Row]:
    def fresh(*command: str) -> Contender:
        def prepare() -> list[str]:
            shutil.rmtree("fresh", ignore_errors=True)
            return ["env", "LANGC_IMPORT_CACHE=fresh", *command]

        return prepare

    written("big.lang", programs.functions(20_000))
    written("table.lang", programs.SLOW_TABLE)
    alone = written("alone.lang", "main: () ~> int { return 0; }\n")
    users = {
        "20,000 lines": written("use_big.lang", 'import "big.lang";\nmain: () ~> int { return f9(0, 0) * 0; }\n'),
        "a table made at compile time": written("use_table.lang", 'import "table.lang";\nmain: () ~> int { return steps[1]; }\n'),
    }
    for work, source in users.items():
        for level in ("-O0", "-O2"):
            command = [LANGC, level, source, "-o", "program"]
            entrants = {"cached": fixed("env", "LANGC_IMPORT_CACHE=kept", *command), "fresh": fresh(*command)}
            entrants["alone"] = fixed("env", LANGC, level, alone, "-o", "program")
            results = race("", entrants, 7, lambda: print(output_of("./program"), end="")).results
            rest = results.pop("alone").seconds
            yield Row(f"import {work}, {level}: the whole build", results)
            shares = {name: Result(result.seconds - rest, None) for name, result in results.items()}
            yield Row("the same, less a build with no import", shares)


def format_rows(_: Tools) -> Iterator[Row]:
    for lines in (100, 10_000):
        lang = written("tidy.lang", programs.functions(lines))
        c = written("tidy.c", programs.functions_in_c(lines))
        output_of(LANGC, "fmt", lang)
        output_of("clang-format-22", "-i", c)
        entrants = {
            "langc fmt, Lang": fixed(LANGC, "fmt", "--check", lang),
            "clang-format, C": fixed("clang-format-22", "--dry-run", "--Werror", c),
        }
        yield race(f"format {lines:,} lines", entrants, 9, nothing)
