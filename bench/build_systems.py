"""XZ Utils under its own build systems: ./configure, CMake's configure step, and make -j2."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from building import SERIAL, source_of
from measure import Row, race
from tools import LANGC, Tools, output_of

TARGETS = {"x86_64-windows-gnu": "Windows", "aarch64-linux-gnu": "Linux"}
WORK = Path("xz-build")
ROUNDS = 3


@dataclass
class Toolchain:
    source: str
    target: str
    host: str
    compiler: list[str]
    path: str  # where configure and CMake find HOST-ar and its kin

    def command(self, *words: str) -> list[str]:
        """Runs in WORK. zig's cache is keyed on the flags, so each run has a macro of its own."""
        shutil.rmtree("zig-objects", ignore_errors=True)
        compiler = shlex.join([*self.compiler, f"-DUNUSED_{next(SERIAL)}"])
        settings = [f"PATH={self.path}", f"CC={compiler}", "CFLAGS=-O2"]
        return ["env", "-u", "MAKEFLAGS", "-C", str(WORK), *settings, *words]

    def configure(self) -> list[str]:
        empty_work()
        triples = ["--build=x86_64-pc-linux-gnu", f"--host={self.host}"]
        parts = ["--disable-shared", "--disable-nls", "--disable-doc"]
        return self.command(f"{self.source}/configure", *triples, *parts)

    def cmake(self) -> list[str]:
        empty_work()
        settings = {
            "CMAKE_SYSTEM_NAME": TARGETS[self.target],
            "CMAKE_SYSTEM_PROCESSOR": self.target.split("-")[0],
            "CMAKE_AR": shutil.which(f"{self.host}-ar", path=self.path),
            "CMAKE_RANLIB": shutil.which(f"{self.host}-ranlib", path=self.path),
            "CMAKE_RC_COMPILER": f"{self.host}-windres",
            "XZ_NLS": "OFF",
        }
        definitions = [f"-D{name}={value}" for name, value in settings.items()]
        return self.command("cmake", "-GNinja", "--no-warn-unused-cli", *definitions, self.source)

    def make(self) -> list[str]:
        kept = Path(f"configured {self.compiler[0].replace('/', ' ')} {self.target}")
        if not kept.exists():
            subprocess.run(self.configure(), check=True, stdout=subprocess.DEVNULL)
            shutil.copytree(WORK, kept, symlinks=True)
        shutil.rmtree(WORK)
        shutil.copytree(kept, WORK, symlinks=True)
        # zig names Windows objects .obj, for which the makefiles have no rule from .rc.
        return self.command("make", "-j2", "OBJEXT=o", f"CPPFLAGS=-DUNUSED_{next(SERIAL)}")


def empty_work() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir()


def toolchains(tools: Tools, source: str, target: str) -> dict[str, Toolchain]:
    """GCC and zig share binutils, since zig has no nm or strip."""
    host = output_of(LANGC, "-target", target, "-dumpmachine")
    compiler = Path(output_of(LANGC, "-target", target, "-print-prog-name=cc"))
    others = tools.compilers(target, [])
    path = os.environ["PATH"]
    return {
        "langc": Toolchain(source, target, host, [compiler.name], f"{compiler.parent}:{path}"),
        **{name: Toolchain(source, target, host, others[name], path) for name in ("GCC", "zig cc")},
    }


def expect_text(file: str, text: str) -> None:
    if text not in (WORK / file).read_text():
        raise RuntimeError(f"{file} lacks {text}")


def expect_xz(target: str) -> None:
    program = str(WORK / "src/xz/xz")
    if "liblzma" not in output_of(LANGC, "run", "-target", target, "--", program, "--version"):
        raise RuntimeError("xz does not run")


def build_system_rows(tools: Tools) -> Iterator[Row]:
    source = str(source_of("xz-utils"))
    for target in TARGETS:
        steps: list[tuple[str, Callable[[Toolchain], list[str]], Callable[[], None]]] = [
            ("./configure", Toolchain.configure, partial(expect_text, "config.h", "_SIZE_T 8")),
            ("CMake", Toolchain.cmake, partial(expect_text, "build.ninja", "HAVE___BUILTIN_BSWAP")),
            ("make -j2", Toolchain.make, partial(expect_xz, target)),
        ]
        entrants = toolchains(tools, source, target)
        for work, step, check in steps:
            contenders = {name: partial(step, toolchain) for name, toolchain in entrants.items()}
            yield race(f"xz {work}, {target}", dict(contenders), ROUNDS, check)
