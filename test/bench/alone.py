"""The sets that have no peer, or one only for a row."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measure import (
    BenchError,
    Run,
    agreed,
    golly_population,
    life_population,
    print_table,
    run_once,
    seconds_text,
    timed,
    times_text,
)
from workshop import Workshop


def console(shop: Workshop, commands: str) -> list[str | Path]:
    return [shop.life, "--json", "-c", commands]


def mutation(shop: Workshop) -> None:
    """100 ticks of a 1024×1024 soup. The time of `-g 0`, which only reads, is taken off."""
    rows, populations, times = [], [], []
    for threshold in (0, 100):
        game = shop.scratch / f"mutation-{threshold}.game"
        making = f'random 1024x1024 50 1; set mutation {threshold}; save "{game}"'
        run_once(console(shop, making), 60)
        reading, whole = (
            timed([shop.life, "run", game, "-g", ticks, "--json"], most_runs=41)
            for ticks in (0, 100)
        )
        times.append(whole.seconds - reading.seconds)
        populations.append(life_population(whole))
        figures = [f"{1000 * whole.seconds:.1f}", f"{1000 * times[-1]:.1f}"]
        rows.append([str(threshold or "off"), *figures, times_text(times[-1] / times[0])])
    # No cell can be older than 100 ticks yet, so the two games must still be alike.
    agreed("mutation", populations)
    print_table(["Mutation", "Whole process, ms", "100 ticks, ms", "Against off"], rows)


def growth(shop: Workshop) -> None:
    """1,000 generations of a 1024×1024 soup, and of a 3238×3238 one with ten times the area."""
    engines = ("auto", "tile", "hash")
    small, large = (
        [shop.run(shop.soup(side), 1000, "--engine", engine) for engine in engines]
        for side in (1024, 3238)
    )
    for runs in (small, large):
        agreed("growth", map(life_population, runs))
    rows = [
        [
            f"`{engine}`",
            seconds_text(before.seconds),
            seconds_text(after.seconds),
            times_text(after.seconds / before.seconds),
            f"{before.megabytes:.0f}",
            f"{after.megabytes:.0f}",
            times_text(after.megabytes / before.megabytes),
        ]
        for engine, before, after in zip(engines, small, large)
    ]
    header = ["Engine", "Small, s", "Large, s", "Time", "Small, MB", "Large, MB", "Memory"]
    print_table(header, rows)


def analysis_row(work: str, run: Run, result: str) -> list[str]:
    return [work, seconds_text(run.seconds), f"{run.megabytes:.0f}", result]


def clusters_row(shop: Workshop) -> list[str]:
    ash = shop.scratch / "ash.mc"
    settling = run_once([shop.life, "run", shop.soup(4096), "-g", 30_000, "-o", ash, "--json"], 300)
    run = timed([*console(shop, "clusters"), ash])
    clusters = json.loads(run.output.splitlines()[-1])["clusters"]
    agreed("clusters", [life_population(settling), sum(cluster["size"] for cluster in clusters)])
    work = "`clusters` on a 4096×4096 soup after 30,000 generations"
    return analysis_row(work, run, f"{len(clusters):,} clusters")


def census_row(shop: Workshop) -> list[str]:
    run = timed([shop.life, "census", shop.soup(1024), "--json"])
    census = json.loads(run.output)
    settled = shop.run(shop.soup(1024), census["settles_at"])
    agreed("census", [census["population"], life_population(settled)])
    objects = sum(kind["count"] for kind in census["objects"])
    return analysis_row("`life census` of a 1024×1024 soup", run, f"{objects:,} objects")


def search_row(shop: Workshop, threads: int) -> list[str]:
    soups = 100_000 * threads
    options = ["--soups", str(soups), "--seed", "bench", "--threads", str(threads)]
    run = timed([shop.life, "search", *options, "--json"])
    if json.loads(run.output)["soups"] != soups:
        raise BenchError(f"the search did not run {soups} soups")
    rate = f"{soups / run.seconds / threads:,.0f} soups a second per core"
    return analysis_row(f"`life search {' '.join(options)}`", run, rate)


def seek_row(shop: Workshop) -> list[str]:
    commands = "load gosper; seek eater 4,22,22"
    run = timed(console(shop, commands))
    reply = json.loads(run.output)
    check = f"load gosper; {reply['outcomes'][0]['command']}; step 300; identify"
    if json.loads(run_once(console(shop, check), 60).output)["kind"] != "oscillator":
        raise BenchError("the first outcome of seek does not eat the gliders")
    return analysis_row(f"`{commands}`", run, f"{reply['tried']:,} placements")


def seek_in_chaos_row(shop: Workshop) -> list[str]:
    commands = "place r-pentomino 0,0; seek eater 0,0 10"
    run = timed(console(shop, commands))
    reply = json.loads(run.output)
    if reply["unsettled"] or not all(outcome["settles"] for outcome in reply["outcomes"]):
        raise BenchError("seek did not run each placement until it settled")
    return analysis_row(f"`{commands}`", run, f"{reply['tried']:,} placements")


def building_rows(shop: Workshop) -> list[list[str]]:
    """Each job has a test of its last reply, which also words the result."""
    jobs: list[tuple[str, Callable[[Any], str | bool]]] = [
        ("place r-pentomino 0,0; seek eater 0,0 10 survives",
         lambda reply: bool(reply["outcomes"]) and f"{len(reply['outcomes'])} outcomes"),
        ("place boojum 0,0; place glider 1,-4; identify",
         lambda reply: reply["signal"]["repeat_time"] == 202 and "repeat time 202"),
        ("identify bx222",
         lambda reply: reply["signal"]["repeat_time"] == 271 and "repeat time 271"),
        ("load snark-loop; place glider 99,-99; evolve -1e12; step 1e12; status",
         lambda reply: reply["bbox"]["x"] > -99 and "back in place"),
        ("random 2000x2000 50 1; cells",
         lambda reply: len(reply["cells"]) > 1e6 and f"{len(reply['cells']):,} cells"),
        ("load lidka; step until settled; status",
         lambda reply: reply["generation"] > 29_000 and f"generation {reply['generation']:,}"),
    ]
    rows = []
    for commands, result_of in jobs:
        run = timed(console(shop, commands))
        result = result_of(json.loads(run.output))
        if not result:
            raise BenchError(f"wrong result of {commands}")
        rows.append(analysis_row(f"`{commands}`", run, str(result)))
    return rows


def range_search_row(shop: Workshop) -> list[str]:
    options = ["--soups", "1000", "--rule", "bosco", "--threads", "1"]
    run = timed([shop.life, "search", *options, "--json"])
    if json.loads(run.output)["unsettled"]:
        raise BenchError("a soup of Bosco's rule did not settle")
    rate = f"{1000 / run.seconds:,.0f} soups a second per core"
    return analysis_row(f"`life search {' '.join(options)}`", run, rate)


def population_table_row(shop: Workshop) -> list[str]:
    soup = shop.soup(1024)
    run = timed([shop.life, "run", soup, "-g", "3000", "--every", "1"])
    peer = timed(["bgolly", "-m", "3000", "-i", "1", soup])
    agreed("--every", [int(run.output.rsplit(",", 1)[1]), golly_population(peer)])
    result = f"{times_text(peer.seconds / run.seconds)} as fast as `bgolly -i 1`"
    return analysis_row("`life run -g 3000 --every 1` on a 1024×1024 soup", run, result)


def analysis(shop: Workshop) -> None:
    """Whole-process times, reading and printing included."""
    searches = [search_row(shop, threads) for threads in sorted({1, core_count()})]
    rows = [clusters_row(shop), census_row(shop), seek_row(shop), seek_in_chaos_row(shop),
            *building_rows(shop), population_table_row(shop), *searches, range_search_row(shop)]
    print_table(["Work", "Time, s", "Memory, MB", "Result"], rows)


def search_rate(shop: Workshop) -> None:
    """Soups on one core, by processor time. All rows of a symmetry must give the same result."""
    print(run_once([shop.tools / "search_rate"], 300).output)


def kernel_rate(shop: Workshop) -> None:
    """The B3/S23 kernel alone, on one core."""
    print(run_once([shop.tools / "kernel_rate"], 300).output)


def link_latency(shop: Workshop) -> None:
    """The full screen over simulated links."""
    print(run_once([shop.tools / "link_latency", shop.life], 300).output)


def classroom(shop: Workshop) -> None:
    """Guests at 80×24, typing two keys a second. Their terminals run on the same two cores."""
    print(run_once([shop.tools / "classroom", shop.life], 300).output)


def club(shop: Workshop) -> None:
    """As for the classroom, but all in one club. Its clerks count among the cores and memory."""
    print(run_once([shop.tools / "classroom", shop.life, "club"], 300).output)


def duels(shop: Workshop) -> None:
    """400 duels for each row, from 200 starts. Each row but the last must win four in five."""
    print(run_once([shop.tools / "duels"], 300).output)


def contests(shop: Workshop) -> None:
    """Whole-process times, as a guest. Each day is the slowest of four of its kind."""
    def guest(commands: str) -> Run:
        return timed([*console(shop, commands), "--guest"])

    rows = []
    for weekday in range(7):
        days = (guest(f"daily 2031-09-{1 + weekday + 7 * week:02}") for week in range(4))
        run = max(days, key=lambda run: run.seconds)
        rows.append(analysis_row("`daily`", run, json.loads(run.output)["title"]))
    for side in (160, 506):
        commands = f"random {side}x{side} 35 bench; step 5000; collection"
        run = guest(commands)
        found = sum(entry["found"] for entry in json.loads(run.output)["collection"])
        rows.append(analysis_row(f"`{commands}`", run, f"{found} found"))
    print_table(["Work", "Time, s", "Memory, MB", "Result"], rows)


def core_count() -> int:
    return len(os.sched_getaffinity(0))
