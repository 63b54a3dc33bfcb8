"""Compiling and linking programs, in one command each."""

import itertools
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from measure import Contender, Row, fixed, nothing, race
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
    # The others would leave C++'s runtime in DLLs that Windows lacks.
    is_windows_cxx = "windows" in target and arguments[0].endswith(".cpp")
    static = ["-static"] if "musl" in target or is_windows_cxx else []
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


def first_time(prepare: Contender) -> Contender:
    def forget() -> list[str]:
        shutil.rmtree(os.environ["LANGC_IMPORT_CACHE"], ignore_errors=True)
        return prepare()

    return forget


def header_rows(tools: Tools) -> Iterator[Row]:
    cases = [("windows.h", "small_windows.c", HOSTED[0])]
    cases += [("iostream and vector", "small_streams.cpp", target) for target in HOSTED[:3]]
    for headers, source, target in cases:
        entrants = contenders(tools, target, [str(ROOT / "bench/samples" / source)])
        yield race(f"{headers}, {target}", entrants, 7, lambda: expect("42"))
        if target == HOSTED[0]:
            entrants["langc"] = first_time(entrants["langc"])
            yield race(f"{headers}, {target}, the first time", entrants, 3, lambda: expect("42"))


def source_of(package: str) -> Path:
    return Path(output_of(str(ROOT / "scripts/fetch_source.sh"), package, str(ROOT / "build/sources")))


def lua_sources() -> list[str]:
    return sorted(str(path) for path in (source_of("lua5.4") / "src").glob("*.c") if path.name != "luac.c")


def lua_rows(tools: Tools) -> Iterator[Row]:
    for level in ("-O0", "-O2"):
        for target in HOSTED[:4]:
            entrants = contenders(tools, target, [level, *lua_sources(), "-lm"])
            yield race(f"Lua {level}, {target}", entrants, 3, expect_lua)


def brotli_rows(tools: Tools) -> Iterator[Row]:
    """Chosen after the tuning had ended."""
    folder = source_of("brotli") / "c"
    sources = sorted(str(path) for part in ("common", "dec", "enc", "tools") for path in (folder / part).glob("*.c"))
    for level in ("-O0", "-O2"):
        entrants = contenders(tools, "x86_64-linux-gnu", [level, "-w", f"-I{folder}/include", *sources, "-lm"])
        yield race(f"Brotli {level}, x86_64-linux-gnu", entrants, 3, lambda: expect("brotli", "--version"))


def large_rows(tools: Tools) -> Iterator[Row]:
    # Lua's files define these two for its headers, which only the first would get to include.
    lines = ["#define LUA_CORE", "#define LUA_LIB", *(f'#include "{path}"' for path in lua_sources())]
    Path("all_of_lua.c").write_text("\n".join(lines) + "\n")
    for target in HOSTED[:3]:
        entrants = contenders(tools, target, ["-O2", "-w", "all_of_lua.c", "-lm"])
        yield race(f"Lua as one file, -O2, {target}", entrants, 3, expect_lua)


def output_rows(tools: Tools) -> Iterator[Row]:
    """How fast and how large what is built comes out."""
    commands = tools.compilers("x86_64-linux-gnu", ["-O2", "-w", "-s", *lua_sources(), "-lm"])
    names = ("langc", "clang + lld")
    for name in names:
        output_of(*commands[name], "-o", name)
    script = "local t = {} for i = 1, 3e6 do t[i % 1000] = tostring(i * i):reverse() end"
    sizes = " and ".join(f"{Path(name).stat().st_size:,}" for name in names)
    entrants = {name: fixed(f"./{name}", "-e", script) for name in names}
    yield race(f"running Lua, of {sizes} bytes", entrants, 9, nothing)
