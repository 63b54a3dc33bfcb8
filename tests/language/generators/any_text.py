"""Checks that the tokens of random UTF-8 text, joined, are that text."""

import sys
from pathlib import Path
from random import Random

from token_listing import tokens_of

FRAGMENTS = [
    *"\"'\\ \t\n\r;#$.()[]{}<>=+-*/&|~?@_ae0x19",
    *("//", "/*", "*/", "\r\n", "#!", "\\x41", "1e+", "0x1.p", "\ufeff", "\ufffe", "\u2028"),
]
# Not NUL, which no source may hold, nor the surrogates, which are not UTF-8.
RANGES = [(1, 0x7F), (0x80, 0x7FF), (0x800, 0xD7FF), (0xE000, 0x10FFFF)]


def random_text(random: Random) -> str:
    text = random.choice(["", "", "\ufeff", "#!", "\ufeff#!"])
    for _ in range(random.choice([0, 1, 3, 20, 300])):
        is_any = random.random() < 0.2
        text += chr(random.randint(*random.choice(RANGES))) if is_any else random.choice(FRAGMENTS)
    return text


def main() -> None:
    for seed in range(int(sys.argv[1])):
        text = random_text(Random(seed))
        for path in Path("any.lang"), Path("any.tp"):
            path.write_bytes(text.encode())
            if "".join(token.text for token in tokens_of(path)) != text:
                sys.exit(f"seed {seed}: the tokens of {path} are not {text!r}")


if __name__ == "__main__":
    main()
