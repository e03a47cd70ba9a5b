"""The programs under test, and the files that they are given."""

import functools
import random
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from measure import BenchError, Run, TooSlow, Word, run_once, timed


@dataclass(frozen=True)
class Workshop:
    life: Path
    tools: Path
    patterns: Path
    scratch: Path
    giants: Path | None = None

    def soup(self, side: int, rule: str = "B3/S23") -> Path:
        """A square in which half of the cells are live. The cells depend only on the side."""
        path = self.scratch / f"soup-{side}-{rule.encode().hex()[:200]}.rle"
        if not path.exists():
            path.write_text(f"x = {side}, y = {side}, rule = {rule}\n{soup_body(side)}!\n")
        return path

    def run(self, pattern: Path, generations: int, *options: Word, limit: float = 300) -> Run:
        return timed([self.life, "run", pattern, "-g", generations, "--json", *options], limit)


@functools.cache
def soup_body(side: int) -> str:
    bits = random.Random(side)
    return "$\n".join(run_lengths(f"{bits.getrandbits(side):0{side}b}") for _ in range(side))


def run_lengths(row: str) -> str:
    """A row of binary digits as RLE, in lines of ordinary length."""
    runs = row.replace("01", "0 1").replace("10", "1 0").split()
    words = list(map(run_as_rle, runs))
    return "\n".join("".join(words[at:at + 32]) for at in range(0, len(words), 32))


@functools.cache
def run_as_rle(run: str) -> str:
    return (str(len(run)) if len(run) > 1 else "") + ("o" if run[0] == "1" else "b")


def golly_command(
    pattern: Path, generations: int, algorithm: str, rules: Path | None = None
) -> list[Word]:
    choice = [] if algorithm == "QuickLife" else ["-a", algorithm, "-M", "4000"]
    choice += ["-s", f"{rules}/"] if rules else []
    return ["bgolly", *choice, "-m", generations, "-i", generations, pattern]


def golly(pattern: Path, generations: int, algorithm: str, rules: Path | None = None) -> Run:
    return timed(golly_command(pattern, generations, algorithm, rules))


def faster_golly(
    pattern: Path, generations: int, likelier: str, limit: float = 300, most_runs: int = 5
) -> tuple[str, Run]:
    """The faster of QuickLife and HashLife, and its run. Raises TooSlow if neither finishes."""
    other = "HashLife" if likelier == "QuickLife" else "QuickLife"
    runs: dict[str, Run] = {}
    # bgolly's QuickLife refuses macrocell files, and its HashLife some rules with B0.
    with suppress(TooSlow, BenchError):
        runs[likelier] = timed(golly_command(pattern, generations, likelier), limit, most_runs)
        limit = runs[likelier].seconds
    with suppress(TooSlow, BenchError):
        # One that needs a third of the time for a tenth of the way is not waited for.
        run_once(golly_command(pattern, generations // 10, other), limit / 3 + 0.02)
        runs[other] = timed(golly_command(pattern, generations, other), limit, most_runs)
    if not runs:
        raise TooSlow(f"bgolly refused {pattern.name}, or took more than {limit:.1f} s")
    return min(runs.items(), key=lambda entry: entry[1].seconds)
