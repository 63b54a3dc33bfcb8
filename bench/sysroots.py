"""Importing packs, and what the store costs a compile."""

import os
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from measure import Contender, Result, Row, race, result_of, seconds_of
from tools import LANGC, ROOT, Tools, output_of

PACKED = ["x86_64-linux-musl", "aarch64-linux-gnu", "x86_64-windows-gnu"]


def langc_in(store: str, *arguments: str) -> list[str]:
    return ["env", f"LANGC_HOME={Path(store).resolve()}", LANGC, *arguments]


def into_empty(folder: str, command: list[str]) -> Contender:
    def prepare() -> list[str]:
        shutil.rmtree(folder, ignore_errors=True)
        os.mkdir(folder)
        os.sync()
        return command

    return prepare


def expect_headers() -> None:
    if not any(Path("unpacked").glob("sysroots/*/usr/include/stdio.h")):
        raise RuntimeError("nothing was unpacked")


def import_rows(_: Tools) -> Iterator[Row]:
    for target in PACKED:
        output_of(LANGC, "sysroot", "export", target, "-o", "pack.tar.zst")
        commands = {
            "langc": langc_in("unpacked", "sysroot", "import", "pack.tar.zst"),
            "tar --zstd -xf": ["env", "tar", "--zstd", "-xf", "pack.tar.zst", "-C", "unpacked"],
        }
        entrants = {name: into_empty("unpacked", command) for name, command in commands.items()}
        yield race(f"import {target}", entrants, 9, expect_headers)


def hello(store: str, target: str) -> list[str]:
    return langc_in(store, "-target", target, str(ROOT / "examples/hello.c"), "-o", "hello.exe")


def expect_hello() -> None:
    if "Hello" not in output_of(*langc_in("full", "run", "hello.exe")):
        raise RuntimeError("the program does not run")


def store_rows(_: Tools) -> Iterator[Row]:
    """In each row, "with" is what should cost nothing more than "without"."""
    listing = [line.split() for line in output_of(LANGC, "targets").splitlines()[1:]]
    # Those that need no build from source, which are still more than thirty.
    quick = [row[0] for row in listing if "musl" not in row[0] and row[0] != "aarch64-windows-gnu"]
    output_of(*langc_in("full", "sysroot", "install", *quick))
    target = "x86_64-windows-gnu"
    output_of(*langc_in("single", "sysroot", "install", target))
    os.sync()
    entrants: dict[str, Contender] = {
        "with": lambda: hello("full", target),
        "without": lambda: hello("single", target),
    }
    yield race(f"hello, {len(quick)} sysroots installed", entrants, 101, expect_hello)

    target = "s390x-linux-gnu"
    first: list[float] = []
    second: list[float] = []
    for _round in range(9):
        shutil.rmtree("fresh", ignore_errors=True)
        output_of(*langc_in("fresh", "sysroot", "install", target))
        os.sync()
        first.append(seconds_of(hello("fresh", target)))
        second.append(seconds_of(hello("fresh", target)))
    memory = result_of(hello("fresh", target)).megabytes
    results = {"with": first, "without": second}
    yield Row(
        "hello, as a target's first compile",
        {name: Result(statistics.median(times), memory) for name, times in results.items()},
    )
