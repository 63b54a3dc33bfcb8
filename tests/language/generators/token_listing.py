"""Reads what `langc --emit=tokens` prints."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple

ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", '"': '"'}


class Token(NamedTuple):
    kind: str
    text: str


def unescape(escape: re.Match[str]) -> str:
    return ESCAPES.get(escape[1]) or chr(int(escape[1][1:], 16))


def tokens_of(path: Path) -> list[Token]:
    listing = subprocess.check_output(["langc", "--emit=tokens", path]).decode()
    rows = (line.split(" ", 2) for line in listing.split("\n")[:-1])
    return [Token(kind, re.sub(r"\\(x..|.)", unescape, text[1:-1])) for _, kind, text in rows]
