"""The sets that run beside bgolly."""

import base64
from dataclasses import dataclass
from pathlib import Path

from measure import (
    Run,
    TooSlow,
    agreed,
    golly_population,
    life_population,
    mean_and_worst,
    print_table,
    seconds_text,
    times_text,
)
from workshop import Workshop, faster_golly, golly


@dataclass(frozen=True)
class Case:
    name: str
    pattern: Path
    generations: int


@dataclass(frozen=True)
class Result:
    case: Case
    population: str
    algorithm: str
    golly: Run
    default: Run
    # None for an engine that was stopped because it could not be the better one.
    engines: dict[str, Run | None]


def generations_text(generations: int) -> str:
    power = generations.bit_length() - 1
    return f"2^{power}" if generations == 1 << power and power > 10 else f"{generations:,}"


def compare(shop: Workshop, case: Case, algorithm: str) -> Result:
    if algorithm == "RuleLoader":
        peer = golly(case.pattern, case.generations, algorithm, shop.patterns.parent / "Rules")
    else:
        algorithm, peer = faster_golly(case.pattern, case.generations, algorithm)
    default = shop.run(case.pattern, case.generations)
    engines: dict[str, Run | None] = {}
    for engine in ("table" if algorithm == "RuleLoader" else "tile", "hash"):
        try:
            limit = 1.5 * default.seconds + 0.3
            engines[engine] = shop.run(
                case.pattern, case.generations, "--engine", engine, limit=limit
            )
        except TooSlow:
            engines[engine] = None
    ours = [life_population(run) for run in (default, *engines.values()) if run]
    population = agreed(case.name, [golly_population(peer), *ours])
    return Result(case, population, algorithm, peer, default, engines)


def print_speeds(results: list[Result]) -> None:
    ratios = [result.golly.seconds / result.default.seconds for result in results]
    rows = [
        [
            result.case.name,
            generations_text(result.case.generations),
            result.population,
            result.algorithm,
            seconds_text(result.golly.seconds),
            seconds_text(result.default.seconds),
            times_text(ratio),
            f"{result.golly.megabytes:.0f}",
            f"{result.default.megabytes:.0f}",
        ]
        for result, ratio in zip(results, ratios)
    ]
    rows.append(["Geometric mean", "", "", "", "", "", mean_and_worst(ratios), "", ""])
    header = ["Case", "Generations", "Population", "Algorithm", "bgolly, s", "life, s", "Ratio"]
    print_table([*header, "bgolly, MB", "life, MB"], rows)


def print_choices(results: list[Result]) -> None:
    rows = []
    for result in results:
        auto = result.default.seconds
        times = [run.seconds for run in result.engines.values() if run]
        rows.append(
            [
                result.case.name,
                generations_text(result.case.generations),
                *(seconds_text(run.seconds) if run else "slow" for run in result.engines.values()),
                seconds_text(auto),
                f"{auto / min(times):.2f}" if times else "under 0.67",
            ]
        )
    print("The automatic choice against each engine. A slow one was stopped well past `auto`.\n")
    columns = [f"{engine}, s" for engine in (*results[0].engines, "auto")]
    print_table(["Case", "Generations", *columns, "auto / better"], rows)


def print_one_thread(shop: Workshop, results: list[Result]) -> None:
    rows, ratios = [], []
    for result in results:
        case = result.case
        run = shop.run(case.pattern, case.generations, "--engine", "tile", "--threads", 1)
        agreed(case.name, [life_population(run), golly_population(result.golly)])
        ratios.append(result.golly.seconds / run.seconds)
        figures = [seconds_text(run.seconds), times_text(ratios[-1]), f"{run.megabytes:.0f}"]
        rows.append([case.name, generations_text(case.generations), *figures])
    rows.append(["Geometric mean", "", "", mean_and_worst(ratios), ""])
    print("With `--engine tile --threads 1`:\n")
    print_table(["Case", "Generations", "life, s", "Ratio", "life, MB"], rows)


def collected(shop: Workshop, file: str, generations: int) -> Case:
    return Case(f"`{Path(file).name}`", shop.patterns / file, generations)


def soups(shop: Workshop) -> None:
    """`life run FILE -g N` against `bgolly -m N -i N FILE`, with Golly's faster algorithm."""
    cases = [
        Case("2048×2048 soup", shop.soup(2048), 1000),
        Case("2048×2048 soup", shop.soup(2048), 10_000),
        Case("4096×4096 soup", shop.soup(4096), 1000),
    ]
    results = [compare(shop, case, "QuickLife") for case in cases]
    print_speeds(results)
    print_one_thread(shop, results)
    print_choices(results)


def structure(shop: Workshop) -> None:
    """Against Golly's faster algorithm. Its HashLife has `-M 4000`."""
    novelty = collected(shop, "HashLife/unlimited-novelty.mc", 2**18)
    cases = [
        collected(shop, "Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2**20),
        collected(shop, "HashLife/metapixel-galaxy.mc.gz", 2**20),
        novelty,
        collected(shop, "Life/Miscellaneous/twinprimes.rle", 2**18),
        collected(shop, "HashLife/metacatacryst.mc", 2**32),
        collected(shop, "HashLife/demonoid-c512-hashlife-friendly.mc.gz", 2**19),
    ]
    results = [compare(shop, case, "HashLife") for case in cases]
    print_speeds(results)
    print_choices(results)

    rows = []
    expected = golly_population(results[cases.index(novelty)].golly)
    for limit in ("100M", "30M"):
        run = shop.run(novelty.pattern, novelty.generations, "--memory", limit)
        agreed(novelty.name, [life_population(run), expected])
        rows.append([f"`--memory {limit}`", seconds_text(run.seconds), f"{run.megabytes:.0f}"])
    print(f"{novelty.name} within a memory limit:\n")
    print_table(["Option", "life, s", "life, MB"], rows)


def oscillators(shop: Workshop) -> None:
    """Collections of mixed periods, against Golly's faster algorithm."""
    cases = [
        collected(shop, "Life/Oscillators/unique-high-period.rle", 10**7),
        collected(shop, "Non-Totalistic/JustFriends/oscillators.rle", 10**6),
        collected(shop, "Life/Oscillators/phase-shift.rle", 10**6),
        collected(shop, "Life/Oscillators/billiard-table.rle", 10**6),
        collected(shop, "Life/Oscillators/traffic-light-hasslers.rle", 10**6),
    ]
    print_speeds([compare(shop, case, "HashLife") for case in cases])


def tables(shop: Workshop) -> None:
    """Rule files, against `bgolly -a RuleLoader -M 4000 -m N -i N FILE`."""
    cases = [
        collected(shop, "WireWorld/primes.mc", 2**20),
        collected(shop, "Loops/Langtons-Loops.rle", 2**17),
        collected(shop, "Loops/Evoloop-finite.rle", 8192),
        collected(shop, "Other-Rules/HPP-demo.rle", 256),
        collected(shop, "Turmites/LangtonsAnt_LLRR.rle", 2**18),
    ]
    results = [compare(shop, case, "RuleLoader") for case in cases]
    print_speeds(results)
    print_choices(results)


def lopsided_map() -> str:
    """Conway's rule with one more birth, from north and north-east alone, as a MAP."""
    bits = 0
    for block in range(512):
        neighbours = (block & ~0b000_010_000).bit_count()
        live = neighbours == 3 or (neighbours == 2 and block & 0b000_010_000 != 0)
        bits = bits << 1 | (live or block == 0b011_000_000)
    return "MAP" + base64.b64encode(bits.to_bytes(64, "big")).decode().rstrip("=")


def rules(shop: Workshop) -> None:
    """A 1024×1024 soup under each family of rules, against Golly's faster algorithm."""
    families = [
        ("Counts", "B36/S23", 500),
        ("Hensel letters", "B3-q/S23-e4w", 500),
        ("Von Neumann", "B2/S013V", 500),
        ("Hexagonal", "B245/S3H", 500),
        ("MAP", lopsided_map(), 500),
        ("B0", "B013/S23", 500),
        ("Generations", "345/2/4", 30),
        ("Bounded plane", "B3/S23:P1024,1024", 500),
        ("Torus", "B3/S23:T1024,1024", 500),
        ("Shifted torus", "B3/S23:T1024+5,1024", 500),
        ("Klein bottle", "B3/S23:K1024*,1024", 500),
        ("Cross-surface", "B3/S23:C1024,1024", 500),
        ("Sphere", "B3/S23:S1024", 500),
    ]
    results = []
    for family, rule, generations in families:
        name = family if family == "MAP" else f"{family}, `{rule}`"
        case = Case(name, shop.soup(1024, rule), generations)
        if family == "Generations":
            algorithm, peer = family, golly(case.pattern, generations, family)
        else:
            algorithm, peer = faster_golly(case.pattern, generations, "QuickLife")
        run = shop.run(case.pattern, generations)
        population = agreed(name, [golly_population(peer), life_population(run)])
        results.append(Result(case, population, algorithm, peer, run, {}))
    print_speeds(results)
