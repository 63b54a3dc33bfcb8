"""Timing commands against each other."""

import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

# Returns the command to time, after doing whatever must come before it and is not timed.
Contender = Callable[[], list[str]]


@dataclass
class Result:
    seconds: float
    megabytes: float | None

    def __str__(self) -> str:
        memory = f", {self.megabytes:.0f} MB" if self.megabytes else ""
        return f"{self.seconds * 1000:.1f} ms{memory}"


@dataclass
class Row:
    """The first result is ours, and the others are what it is compared with."""

    work: str
    results: dict[str, Result]


def fixed(*command: str) -> Contender:
    return lambda: list(command)


def nothing() -> None:
    """For commands whose exit status is all that they give."""


def seconds_of(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def result_of(command: list[str]) -> Result:
    """With the peak resident size of the command's largest process, which costs a millisecond."""
    seconds = seconds_of(["/usr/bin/time", "-f", "%M", "-o", "peak", *command])
    return Result(seconds, int(Path("peak").read_text()) * 1024 / 1e6)


def race(
    work: str, contenders: dict[str, Contender], rounds: int, check: Callable[[], None]
) -> Row:
    """`check` looks at what a command made, so that no one wins by doing less."""
    for prepare in contenders.values():
        seconds_of(prepare())
        check()
    weighed = {name: result_of(prepare()) for name, prepare in contenders.items()}
    is_a_round = all(result.seconds > 0.5 for result in weighed.values())
    times = {name: [result.seconds] if is_a_round else [] for name, result in weighed.items()}
    for _ in range(rounds - is_a_round):
        for name, prepare in contenders.items():
            times[name].append(seconds_of(prepare()))
    return Row(work, {name: Result(statistics.median(times[name]), weighed[name].megabytes) for name in times})


def print_tables(rows: list[Row]) -> None:
    names = list(dict.fromkeys(name for row in rows for name in row.results))
    print(f"\n| work | {' | '.join(names)} | ratio |")
    print("|---" + "|--:" * (len(names) + 1) + "|")
    for row in rows:
        ours, *others = row.results.values()
        cells = [str(row.results.get(name, "")) for name in names]
        ratio = f"{min(other.seconds for other in others) / ours.seconds:.2f}x" if others else ""
        print(f"| {row.work} | {' | '.join(cells)} | {ratio} |", flush=True)
