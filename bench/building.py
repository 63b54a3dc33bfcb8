"""Compiling and linking programs, in one command each."""

import itertools
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from measure import Contender, Row, race
from tools import LANGC, ROOT, Tools, output_of

HOSTED = [
    "x86_64-windows-gnu",
    "x86_64-linux-gnu",
    "aarch64-linux-gnu",
    "x86_64-linux-musl",
    "aarch64-linux-musl",
]
OUTPUT = Path("program.exe")
SERIAL = itertools.count(os.getpid() * 100_000)


def uncached(command: list[str]) -> Contender:
    """zig's cache is keyed on the flags, so every run defines a macro that nothing uses."""

    def prepare() -> list[str]:
        shutil.rmtree("zig-objects", ignore_errors=True)
        OUTPUT.unlink(missing_ok=True)
        return [*command, f"-DUNUSED_{next(SERIAL)}", "-o", str(OUTPUT)]

    return prepare


def contenders(tools: Tools, target: str, arguments: list[str]) -> dict[str, Contender]:
    static = ["-static"] if "musl" in target else []
    commands = tools.compilers(target, [*static, *arguments])
    return {name: uncached(command) for name, command in commands.items()}


def expect(text: str, *arguments: str) -> None:
    printed = output_of(LANGC, "run", str(OUTPUT), *arguments)
    if text not in printed:
        raise RuntimeError(f"the program printed {printed!r}")


def expect_lua() -> None:
    expect("42", "-e", "print(6 * 7)")


def expect_code() -> None:
    if b"\x7fELF" not in OUTPUT.read_bytes()[:4]:
        raise RuntimeError("the output is not ELF")


def hello_rows(tools: Tools) -> Iterator[Row]:
    for target in HOSTED:
        entrants = contenders(tools, target, [str(ROOT / "examples/hello.c")])
        yield race(f"hello, {target}", entrants, 31, lambda: expect("Hello"))
    for target in ("x86_64-none-elf", "i686-none-elf"):
        flags = ["-ffreestanding", "-nostdlib", "-static", str(ROOT / "examples/screen.c")]
        yield race(f"hello, {target}", contenders(tools, target, flags), 31, expect_code)


def lua_rows(tools: Tools) -> Iterator[Row]:
    folder = output_of(str(ROOT / "scripts/fetch_source.sh"), "lua5.4", str(ROOT / "build/sources"))
    sources = sorted(str(path) for path in Path(folder, "src").glob("*.c") if path.name != "luac.c")
    for level in ("-O0", "-O2"):
        for target in HOSTED:
            entrants = contenders(tools, target, [level, *sources, "-lm"])
            yield race(f"Lua {level}, {target}", entrants, 5, expect_lua)
