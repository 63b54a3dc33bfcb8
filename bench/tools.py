"""langc and its peers, and the command with which each builds for a target."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LANGC = str(ROOT / "build/bin/langc")
CACHE = Path(
    os.environ.get("LANGC_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "langc")
)

GCC_NAMES = {
    "x86_64-windows-gnu": "x86_64-w64-mingw32-gcc-win32",
    "i686-windows-gnu": "i686-w64-mingw32-gcc-win32",
    "x86_64-linux-gnu": "gcc",
    "x86_64-linux-musl": "gcc",
    "x86_64-none-elf": "gcc",
    "i686-none-elf": "gcc",
    "aarch64-linux-gnu": "aarch64-linux-gnu-gcc",
    "aarch64-linux-musl": "aarch64-linux-gnu-gcc",
}


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def sysroot(target: str) -> str:
    return output_of(LANGC, "sysroot", "path", target)


def musl_flags(target: str) -> tuple[list[str], list[str]]:
    """What goes before and after the sources for a compiler that does not know this musl."""
    lib = f"{sysroot(target)}/usr/lib"
    before = ["-nostdinc", "-isystem", f"{lib}/../include", "-nostdlib", f"-L{lib}"]
    before += [f"{lib}/{name}.o" for name in ("crt1", "crti", "crtbegin")]
    after = ["-Wl,--start-group", "-lc", "-lclang_rt.builtins", "-Wl,--end-group"]
    return before, after + [f"{lib}/crtend.o", f"{lib}/crtn.o"]


@dataclass
class Tools:
    zig: str

    @staticmethod
    def find() -> "Tools":
        zig = CACHE / "zig/bin/zig"
        if not zig.exists():
            if not shutil.which("micromamba"):
                sys.exit("error: the benchmark gets zig from conda-forge, and needs micromamba")
            prefix = str(CACHE / "zig")
            output_of("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", "zig")
        # zig keeps the C libraries that it builds on first use here. It is not timed on those.
        os.environ["ZIG_GLOBAL_CACHE_DIR"] = str(CACHE / "zig-libraries")
        os.environ["ZIG_LOCAL_CACHE_DIR"] = str(Path("zig-objects").resolve())
        os.environ.pop("LIBRARY_PATH", None)
        return Tools(str(zig))

    def describe(self) -> str:
        processor = Path("/proc/cpuinfo").read_text().split("model name")[1].splitlines()[0]
        return (
            f"{len(os.sched_getaffinity(0))} cores of{processor.split(':')[1]}; "
            f"GCC {output_of('gcc', '-dumpfullversion')}, "
            f"clang {output_of('clang-22', '-dumpversion')}, zig {output_of(self.zig, 'version')}"
        )

    def compilers(self, target: str, arguments: list[str]) -> dict[str, list[str]]:
        before, after = musl_flags(target) if "musl" in target else ([], [])
        gcc = [GCC_NAMES[target], *(["-m32"] if target.startswith("i686") else [])]
        is_cxx = any(word.endswith(".cpp") for word in arguments)
        clang = ["clang++-22" if is_cxx else "clang-22", "-target", target, "-fuse-ld=lld"]
        if is_cxx:
            gcc[0] = gcc[0].replace("gcc", "g++")
        zig_target = target
        if "none" in target:
            # For these triples clang would hand the link to GCC.
            clang[2] = target.replace("none-elf", "linux-gnu")
            zig_target = target.replace("none-elf", "freestanding").replace("i686", "x86")
        # Unlike the others, zig adds debug information and sanitizers unless told not to.
        zig = [self.zig, "c++" if is_cxx else "cc", "-target", zig_target, "-g0", "-fno-sanitize=undefined"]
        return {
            "langc": [LANGC, "-target", target, *arguments],
            "GCC": [*gcc, *before, *arguments, *after],
            "clang + lld": [*clang, *before, *arguments, *after],
            "zig cc": [*zig, *arguments],
        }
