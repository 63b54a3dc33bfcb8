"""Each of the other commands, on an input and on one ten times its size."""

from collections.abc import Callable, Iterator
from pathlib import Path

import programs
from measure import Row, fixed, nothing, race
from tools import LANGC, Tools, output_of

TARGET = "x86_64-linux-musl"


def source(lines: int) -> str:
    path = Path(f"lines{lines}.lang")
    path.write_text(programs.functions(lines))
    output_of(LANGC, "fmt", str(path))
    return str(path)


def program(lines: int) -> str:
    output_of(LANGC, "-target", TARGET, source(lines), "-o", f"program{lines}")
    return f"program{lines}"


def prefix(files: int) -> str:
    folder = Path(f"prefix{files}/include")
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(files):
        (folder / f"header{number}.h").write_text(programs.functions_in_c(100 + number % 100))
    return str(folder.parent)


def command_rows(_: Tools) -> Iterator[Row]:
    package = ["package", "--name", "app", "--version", "1", "-target", TARGET, "--bin", program(100)]
    add = ["sysroot", "add", "aarch64-linux-musl", "--name", "own"]
    cases: list[tuple[str, int, Callable[[int], list[str]]]] = [
        ("run, lines", 1_000, lambda size: ["run", source(size)]),
        ("check, lines", 1_000, lambda size: ["check", source(size)]),
        ("fmt --check, lines", 1_000, lambda size: ["fmt", "--check", source(size)]),
        ("inspect, lines", 10_000, lambda size: ["inspect", program(size)]),
        ("package, files", 500, lambda size: [*package, "--include", prefix(size)]),
        ("sysroot add --from, files", 500, lambda size: [*add, "--from", prefix(size)]),
    ]
    for work, size, words in cases:
        entrants = {"small": fixed(LANGC, *words(size)), "ten times": fixed(LANGC, *words(10 * size))}
        yield race(f"{work}: {size:,}", entrants, 5, nothing)
    yield race("env, which has one size", {"small": fixed(LANGC, "env", TARGET)}, 9, nothing)
