#!/usr/bin/env python3
"""Times langc beside cross GCC, clang + lld and zig cc, and prints Markdown tables.

Every tool gets the same sources and flags. Rounds are interleaved, so that a busy moment falls
on all of them, and a row shows the median. docs/speed.md has the method and the current figures.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import build_systems
import building
import commands
import language
import linking
import packaging
import sysroots
from measure import Row, print_tables
from tools import Tools

GROUPS = {
    "hello": building.hello_rows,
    "headers": building.header_rows,
    "lua": building.lua_rows,
    "brotli": building.brotli_rows,
    "large": building.large_rows,
    "output": building.output_rows,
    "projects": build_systems.build_system_rows,
    "link": linking.link_rows,
    "import": sysroots.import_rows,
    "store": sysroots.store_rows,
    "release": packaging.release_rows,
    "packing": packaging.packing_rows,
    "run": language.run_rows,
    "compile": language.compile_rows,
    "growth": language.growth_rows,
    "analyses": language.analysis_rows,
    "kernels": language.kernel_rows,
    "cache": language.cache_rows,
    "format": language.format_rows,
    "commands": commands.command_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    chosen: list[str] = parser.parse_args().groups or list(GROUPS)
    for name in set(chosen) - set(GROUPS):
        parser.error(f"there is no group '{name}'")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["LANGC_HOME"] = str(Path(folder, "store"))
        os.environ["LANGC_IMPORT_CACHE"] = str(Path(folder, "cache"))
        tools = Tools.find()
        print(tools.describe())
        for name in chosen:
            rows: list[Row] = []
            for row in GROUPS[name](tools):
                print(f"timed {row.work}", file=sys.stderr)
                rows.append(row)
            print_tables(rows)


if __name__ == "__main__":
    main()
