"""Scrambles the white space and comments of programs, and checks what `langc fmt` makes of them."""

import argparse
import subprocess
import sys
from pathlib import Path
from random import Random

from token_listing import Token, tokens_of

SPACES = [" ", " ", " ", " ", "   ", "\t", "\n", "\r\n", "\n\n\n  "]
LANG_COMMENTS = [" // {}\n", "\n// {} \r\n", " /* {} */", " /* {}\n */ ", "\n\n/* {} */\n\n"]
TISP_COMMENTS = [" ; {}\n", "\n;; {} \r\n", "\n\n; {}\n\n"]
BRACKETS_AND_SEPARATORS = set("()[]{},;")


def random_gap(random: Random, comments: list[str], comment_rate: float) -> str:
    gap = ""
    while random.random() < comment_rate:
        gap += random.choice(comments).format(random.randrange(10**6))
    return gap + random.choice(SPACES)


def scrambled(tokens: list[Token], random: Random, comments: list[str]) -> str:
    """Tokens that touch may mean something by it, so they part only at a bracket or separator."""
    comment_rate = random.choice([0, 0.02, 0.3])
    change_rate = random.choice([0.05, 1])
    parts = []
    for index, token in enumerate(tokens):
        ends_comment = index > 0 and tokens[index - 1].kind == "comment"
        is_attribute = index > 1 and tokens[index - 2].text == "@"
        if not ends_comment and random.random() < change_rate:
            if token.kind == "space":
                parts.append(random_gap(random, comments, comment_rate))
                continue
            if token.text in BRACKETS_AND_SEPARATORS and not is_attribute:
                parts.append(random_gap(random, comments, comment_rate))
        parts.append(token.text)
    return "".join(parts)


def comments_of(path: Path) -> list[tuple[str, bool]]:
    """Each comment, and whether it is a line comment with something before it on its line."""
    found = []
    starts_line = True
    for kind, text in tokens_of(path):
        if kind == "comment":
            found.append((text, not starts_line and not text.startswith("/*")))
        starts_line = kind == "space" and (starts_line or "\n" in text)
    return found


def mir_of(path: Path, original: Path) -> bytes:
    command: list[str | Path] = ["langc", "--emit=mir", "-w", "-I", original.parent, path]
    return subprocess.run(command, check=True, capture_output=True).stdout


def check(original: Path, seeds: range) -> None:
    path = Path("scrambled") / original.name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(original.read_bytes())
    tokens, mir = tokens_of(path), mir_of(path, original)
    kinds = TISP_COMMENTS if path.suffix == ".tp" else LANG_COMMENTS
    for seed in seeds:
        path.write_bytes(scrambled(tokens, Random(f"{path} {seed}"), kinds).encode())
        comments = comments_of(path)
        subprocess.run(["langc", "fmt", path], check=True)
        if subprocess.run(["langc", "fmt", "--check", path], check=False).returncode:
            sys.exit(f"{original}, seed {seed}: formatting again changes it")
        if comments_of(path) != comments:
            sys.exit(f"{original}, seed {seed}: the comments differ")
        if mir_of(path, original) != mir:
            sys.exit(f"{original}, seed {seed}: the MIR differs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int)
    parser.add_argument("programs", type=Path, nargs="+")
    options = parser.parse_args()
    for program in options.programs:
        check(program, range(options.rounds))


if __name__ == "__main__":
    main()
