"""The set of Golly's whole collection, through each way of running a pattern."""

import json
import math
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from full_screen import seconds_at_speed_max
from measure import (
    BenchError,
    TooSlow,
    Word,
    agreed,
    golly_population,
    life_population,
    mean_and_worst,
    print_table,
    run_once,
    seconds_text,
    timed,
    times_text,
)
from workshop import Workshop, faster_golly

LONG_RUN, SHORT_RUN = 1_000_000, 4096
LONGEST_GOLLY_SECONDS = 3
# One run alone can take twice its usual time.
RUNS = 3
# Below this, the time is mostly that of starting a process.
NOTABLE_GOLLY_SECONDS = 0.1
TWO_STATE_RULE = re.compile(r"B[0-8a-z-]*/S[0-8a-z-]*[HV]?|MAP[^:]*")


@dataclass(frozen=True)
class Timings:
    """In seconds, and infinite for a run that was stopped."""

    name: str
    generations: int
    golly: float
    better_engine: float
    run: float
    step: float
    speed_max: float

    @property
    def ratio(self) -> float:
        return self.golly / self.run

    def row(self) -> list[str]:
        ours = (self.better_engine, self.run, self.step, self.speed_max)
        figures = [seconds_text(time) if time < math.inf else "slow" for time in ours]
        peer = [seconds_text(self.golly), times_text(self.ratio)]
        return [f"`{self.name}`", f"{self.generations:,}", *figures, *peer]


AIMS: dict[str, Callable[[Timings], bool]] = {
    f"`life run` at twice Golly's speed, where Golly needs over {NOTABLE_GOLLY_SECONDS} s": (
        lambda case: case.golly <= NOTABLE_GOLLY_SECONDS or case.ratio >= 2
    ),
    "`life run` within 1.5 times the better engine, plus 0.05 s": (
        lambda case: case.run <= 1.5 * case.better_engine + 0.05
    ),
    "`step` within twice the better engine, plus 0.1 s": (
        lambda case: case.step <= 2 * case.better_engine + 0.1
    ),
    "`speed max` within twice `life run`, plus 0.5 s to start and gather speed": (
        lambda case: case.speed_max <= 2 * case.run + 0.5
    ),
}


def is_unbounded_two_state(shop: Workshop, pattern: Path) -> bool:
    if pattern.suffix not in (".rle", ".lif", ".mc", ".mcl", ".gz"):
        return False
    try:
        opened = run_once([shop.life, "run", pattern, "-g", 0, "--json"], 60)
    except BenchError:
        return False
    return TWO_STATE_RULE.fullmatch(json.loads(opened.output)["rule"]) is not None


def timings(shop: Workshop, pattern: Path) -> Timings:
    try:
        generations = LONG_RUN
        _, peer = faster_golly(pattern, generations, "HashLife", LONGEST_GOLLY_SECONDS, RUNS)
    except TooSlow:
        generations = SHORT_RUN
        _, peer = faster_golly(pattern, generations, "QuickLife", most_runs=RUNS)

    def seconds(arguments: list[Word], limit: float = 60) -> float:
        try:
            run = timed([shop.life, *arguments, "--json"], limit, RUNS)
        except TooSlow:
            return math.inf
        agreed(pattern.name, [golly_population(peer), life_population(run)])
        return run.seconds

    running: list[Word] = ["run", pattern, "-g", generations]
    run = better = seconds(running)
    # An engine that is slower than the automatic choice has nothing to say about it.
    for engine in ("hash", "tile"):
        better = min(better, seconds([*running, "--engine", engine], better))
    step = seconds([pattern, "-c", f"step {generations}; status"])
    try:
        speed_max = seconds_at_speed_max(shop, pattern, generations, 10 * run + 5)
    except TooSlow:
        speed_max = math.inf
    return Timings(pattern.name, generations, peer.seconds, better, run, step, speed_max)


def collection(shop: Workshop) -> None:
    """Each of Golly's patterns with a two-state Life-like rule and no bounds, against its faster
algorithm. Each runs to generation 1,000,000, or to 4,096 if Golly needs over 3 s for the million.
Times are the median of up to three runs, but `speed max` runs once."""
    cases = []
    for pattern in sorted(shop.patterns.rglob("*.*")):
        if is_unbounded_two_state(shop, pattern):
            cases.append(timings(shop, pattern))
            print(*cases[-1].row(), file=sys.stderr)
    notable = [case for case in cases if case.golly > NOTABLE_GOLLY_SECONDS]
    groups = {"All": cases, f"Where Golly needs over {NOTABLE_GOLLY_SECONDS} s": notable}
    print_table(
        ["Patterns", "Count", "`life run` against Golly, geometric mean"],
        (
            [name, str(len(group)), mean_and_worst([case.ratio for case in group])]
            for name, group in groups.items()
        ),
    )
    print_table(
        ["Aim", "Patterns that miss it"],
        ([aim, str(sum(not holds(case) for case in cases))] for aim, holds in AIMS.items()),
    )
    closest = sorted(notable, key=lambda case: case.ratio)[:5]
    shown = [
        case for case in cases if case in closest or not all(holds(case) for holds in AIMS.values())
    ]
    print("The five closest to Golly, and those that miss an aim. Times are in seconds.\n")
    header = ["Case", "Generations", "Better engine", "`life run`", "`step`", "`speed max`"]
    print_table([*header, "bgolly", "Ratio"], (case.row() for case in shown))
