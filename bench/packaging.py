"""Making releases, beside the scripts that people write for it."""

import os
import random
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from building import HOSTED
from building import lua_sources
from measure import Contender, Row, race
from tools import LANGC, ROOT, Tools, output_of

TARGETS = [*HOSTED, "i686-windows-gnu"]
PACKAGE = [LANGC, "package", "--version", "1"]


def afresh(command: list[str]) -> Contender:
    def prepare() -> list[str]:
        shutil.rmtree("dist", ignore_errors=True)
        os.mkdir("dist")
        return command

    return prepare


def unpack_all(folder: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    subprocess.run(["sha256sum", "--quiet", "-c", "SHA256SUMS"], cwd="dist", check=True)
    for archive in (*Path("dist").glob("*.zip"), *Path("dist").glob("*.tar.gz")):
        shutil.unpack_archive(archive, folder)


def expect_lua() -> None:
    unpack_all("unpacked")
    programs = list(Path("unpacked").glob("*/lua*"))
    if len(programs) != len(TARGETS):
        raise RuntimeError(f"the release has {programs}")
    # Debian's wine has no 32-bit half unless another architecture is enabled.
    for program in (program for program in programs if "i686" not in str(program)):
        if output_of(LANGC, "run", str(program), "-e", "print(6 * 7)") != "42":
            raise RuntimeError(f"{program} does not run")


def steps_for(tools: Tools, target: str, arguments: list[str]) -> str:
    """The licences are in place already, so the script only has to pack them."""
    top = f"lua-1-{target}"
    static = ["-static"] if "musl" in target else []
    build = tools.compilers(target, ["-O2", "-s", *static, *arguments])["GCC"]
    build.append("-Wl,--no-warnings")  # of tmpnam
    if "windows" in target:
        return f"{shlex.join(build)} -o {top}/lua.exe && zip -qr ../dist/{top}.zip {top}"
    return f"{shlex.join(build)} -o {top}/lua && tar -czf ../dist/{top}.tar.gz {top}"


def script(body: str, *arguments: str) -> Contender:
    text = f"cd staged && {body} && cd ../dist && sha256sum lua-* >SHA256SUMS"
    return afresh(["/bin/sh", "-c", text, "script", *arguments])


def release_rows(tools: Tools) -> Iterator[Row]:
    sources = lua_sources()
    arguments = [*sources, "-lm"]
    output_of(LANGC, "sysroot", "install", "i686-windows-gnu")
    ours = [*PACKAGE, "--name", "lua", *(f"--target={target}" for target in TARGETS), *arguments]
    output_of(*afresh(ours)())
    unpack_all("staged")
    steps = [steps_for(tools, target, arguments) for target in TARGETS]
    spread = "printf '%s\\0' \"$@\" | xargs -0 -n 1 -P \"$(nproc)\" sh -c"
    scripts = {
        "Lua for six targets": script(" && ".join(steps)),
        "the same, with the script under xargs -P": script(spread, *steps),
    }
    results = race("", {"langc": afresh(ours), **scripts}, 3, expect_lua).results
    for work in scripts:
        yield Row(work, {"langc": results["langc"], "GCC, tar and zip": results[work]})


def write_gigabyte() -> None:
    """One large file and many small ones, which compress to about a tenth."""
    noise = random.Random(1)
    Path("data").mkdir()
    with open("data/large", "wb") as large:
        for _ in range(50_000):
            large.write(noise.randbytes(1000) * 10)
    for number in range(10_000):
        Path(f"data/small-{number}").write_bytes(noise.randbytes(5000) * 10)


def expect_gigabyte() -> None:
    (archive,) = Path("dist").glob("data-1-*")
    lister = ["unzip", "-Z1"] if archive.suffix == ".zip" else ["tar", "-tf"]
    if output_of(*lister, str(archive)).count("data/small-") != 10_000:
        raise RuntimeError("files are missing")


def packing_rows(_: Tools) -> Iterator[Row]:
    write_gigabyte()
    output_of(LANGC, "-target", "x86_64-linux-musl", str(ROOT / "examples/hello.c"), "-o", "hello")
    peers = {
        "zip": "zip -qr",
        "tar.gz": "tar -czf",
        "tar.zst": "tar -I 'zstd -7' -cf",
        "tar.xz": "tar -I 'xz -T1' -cf",
    }
    for form, peer in peers.items():
        ours = [*PACKAGE, "--name", "data", "--bin", "hello", "--include", "data", "--format", form]
        theirs = f"{peer} dist/data-1-all.{form} hello data && sha256sum dist/data-1-*"
        entrants = {"langc": afresh(ours), "tar or zip": afresh(["/bin/sh", "-c", theirs])}
        yield race(f"1 GB as {form}", entrants, 1, expect_gigabyte)
    shutil.rmtree("data")
