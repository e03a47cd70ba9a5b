"""`parent` and `complete`, against the recorded times of Logic Life Search."""

import csv
import json
import re
from collections import Counter
from pathlib import Path

from measure import BenchError, mean_and_worst, print_table, seconds_text, timed, times_text
from workshop import Workshop, golly

Cells = set[tuple[int, int]]
TASKS = Path(__file__).parent.parent / "data" / "solver-tasks.tsv"


def cells_of(rle: str) -> Cells:
    rows = re.sub(r"(\d+)(.)", lambda run: int(run[1]) * run[2], rle).split("$")
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "o"}


def child_of(cells: Cells) -> Cells:
    sums = Counter((x + i, y + j) for x, y in cells for i in (-1, 0, 1) for j in (-1, 0, 1))
    return {cell for cell, total in sums.items() if total == 3 or total == 4 and cell in cells}


def commands_for(task: dict[str, str]) -> str:
    lines = [f"toggle {x},{y}" for x, y in cells_of(task["live"])]
    if dead := cells_of(task["dead"]):
        lines += ["rule history", "pen 4", *(f"toggle {x},{y}" for x, y in dead)]
    lines += [f"select 0,0 {int(task['width']) - 1},{int(task['height']) - 1}", task["command"]]
    return "\n".join([*lines, *(["rule plain"] if dead else []), "cells"])


def is_right(task: dict[str, str], solution: str, cells: Cells) -> bool:
    """The task's answer is `found`, `none` or the least population."""
    if "none" in (task["answer"], solution):
        return solution == task["answer"]
    later = cells
    for _ in range(int(re.sub(r"\D", "", task["command"]) or 1)):
        later = child_of(later)
    if task["command"].startswith("parent"):
        holds = later == cells_of(task["live"])
    else:
        holds = later == cells >= cells_of(task["live"]) and not cells & cells_of(task["dead"])
    return holds and task["answer"] in ("found", str(len(cells)))


def solving(shop: Workshop) -> None:
    """Against Logic Life Search with kissat 4.0.4, which was told each least population. It is not
run: its times were recorded as multiples of bgolly's for 10,000 generations of a 1000×1000 soup,
and that is timed again."""
    unit = golly(shop.soup(1000), 10_000, "QuickLife").seconds
    rows, ratios = [], []
    for task in csv.DictReader(TASKS.read_text().splitlines(), delimiter="\t"):
        run = timed([shop.life, "--json", "-c", commands_for(task)])
        reply, listing = map(json.loads, run.output.splitlines())
        if not is_right(task, reply["solution"], {(x, y) for x, y in listing["cells"]}):
            raise BenchError(f"wrong answer to the task {task['name']}")
        peer = float(task["lls"]) * unit
        ratios.append(peer / run.seconds)
        box = f"{task['width']}×{task['height']}"
        rows.append([task["name"], f"`{task['command']}`", box, task["answer"], seconds_text(peer),
                     seconds_text(run.seconds), times_text(ratios[-1]), f"{run.megabytes:.0f}"])
    rows.append(["Geometric mean", "", "", "", "", "", mean_and_worst(ratios), ""])
    header = ["Task", "Command", "Box", "Answer", "Logic Life Search, s", "life, s", "Ratio", "MB"]
    print_table(header, rows)
