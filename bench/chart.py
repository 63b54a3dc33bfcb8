#!/usr/bin/env python3
"""Draws docs/speed.svg from the rows of docs/speed.md that have a peer in them."""

from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
LEFT, UNIT, STEP, LONGEST = 390, 80, 16, 5


def ratios() -> list[tuple[str, float]]:
    rows = []
    has_peers = False
    for line in (DOCS / "speed.md").read_text().splitlines():
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        if cells[0] == "work":
            has_peers = any(peer in line for peer in ("GCC", "mold"))
        elif has_peers and line.startswith("| ") and cells[-1].endswith("x"):
            rows.append((cells[0], float(cells[-1][:-1])))
    return rows


def bar(index: int, work: str, ratio: float) -> str:
    top = 30 + index * STEP
    width = min(ratio, LONGEST) * UNIT
    colour = "#2a7f62" if ratio >= 2 else "#7fb3d5" if ratio >= 1 else "#c0392b"
    return (
        f'<text x="{LEFT - 6}" y="{top + 10}" text-anchor="end">{escape(work)}</text>'
        f'<rect x="{LEFT}" y="{top}" width="{width:.0f}" height="{STEP - 4}" fill="{colour}"/>'
        f'<text x="{LEFT + width + 4:.0f}" y="{top + 10}">{ratio:.2f}x</text>'
    )


def main() -> None:
    rows = ratios()
    height = 40 + len(rows) * STEP
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{LEFT + LONGEST * UNIT + 60}" height="{height}"'
        ' font-family="sans-serif" font-size="11"><rect width="100%" height="100%" fill="white"/>'
    ]
    for ratio, label in ((1, "the fastest peer"), (2, "twice")):
        x = LEFT + ratio * UNIT
        lines.append(f'<path d="M{x} 24V{height}" stroke="#bbb"/><text x="{x}" y="18" text-anchor="middle">{label}</text>')
    lines += [bar(index, work, ratio) for index, (work, ratio) in enumerate(rows)]
    (DOCS / "speed.svg").write_text("\n".join([*lines, "</svg>\n"]))


if __name__ == "__main__":
    main()
