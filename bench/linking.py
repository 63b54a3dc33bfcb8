"""Links alone. The linkers get the very line that langc gives its own."""

import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import Contender, Row, race
from tools import LANGC, ROOT, Tools, output_of

OUTPUT = Path("linked")
LLVM_PARTS = "clangSema clangAST clangCodeGen LLVMCodeGen LLVMAnalysis LLVMCore LLVMX86CodeGen LLVMAArch64CodeGen"


def afresh(command: list[str]) -> Contender:
    def prepare() -> list[str]:
        OUTPUT.unlink(missing_ok=True)
        return command

    return prepare


def expect_output() -> None:
    output_of(LANGC, "inspect", str(OUTPUT))


def link_row(work: str, arguments: list[str], rounds: int) -> Row:
    command = [LANGC, "-target", "x86_64-linux-gnu", *arguments, "-o", str(OUTPUT)]
    plan = subprocess.run([*command, "-###"], check=True, stderr=subprocess.PIPE, text=True).stderr
    line = [word for word in shlex.split(plan.splitlines()[-1])[1:] if not word.startswith(("--thread", "--thinlto"))]
    entrants = {
        "langc": afresh(command),
        "lld": afresh(["ld.lld-22", *line]),
        "mold": afresh(["mold", *(word for word in line if word != "--undefined-version")]),
    }
    return race(work, entrants, rounds, expect_output)


def link_rows(_: Tools) -> Iterator[Row]:
    output_of(LANGC, "-target", "x86_64-linux-gnu", "-c", str(ROOT / "examples/hello.c"))
    yield link_row("link hello", ["hello.o"], 31)
    archives = [f"/usr/lib/llvm-22/lib/lib{name}.a" for name in LLVM_PARTS.split()]
    whole = ["-Wl,--whole-archive", *archives, "-Wl,--no-whole-archive"]
    yield link_row("link eight of LLVM's libraries into one", ["-shared", *whole], 9)
