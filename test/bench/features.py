"""The set that times each feature through each way in."""

import json
import shutil
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from full_screen import seconds_to_answer
from measure import BenchError, Word, print_table, run_once, seconds_text
from workshop import Workshop

LIMIT = 60


@dataclass(frozen=True)
class Feature:
    """In its texts, {out} is a folder, {n} is the input's size N, and {thin} is N²/28."""

    line: str
    # What is on the board: "ash", or commands.
    board: str = "ash"
    sizes: tuple[int, int] = (700, 2214)
    subcommand: str = ""


FEATURES = [
    Feature("step 1e6", sizes=(1000, 3162), subcommand="run -g 1e6"),
    Feature("census", sizes=(1000, 3162), subcommand="census"),
    Feature("identify", subcommand="identify"),
    Feature("step until settled"),
    Feature("step until pop < {thin}"),
    Feature("step 2000; back 700"),
    Feature("end"),
    Feature("end", "random {n}x{n} 50 7", (3162, 10_000)),
    Feature("clusters"),
    Feature("cells"),
    Feature("find beehive"),
    Feature("collection"),
    Feature("fit; show"),
    Feature("random {n}x{n} 40 7", ""),
    Feature("select all; rotate; flip; undo"),
    Feature("select all; copy; paste 7,9"),
    Feature("select all; evolve 500"),
    Feature("select object 0,0"),
    Feature("rule history; convert 1 3"),
    Feature("rule random keep", sizes=(20, 64)),
    Feature("tab copy; tab close"),
    Feature("save {out}/a.rle", subcommand="run -g 0 -o {out}/a.rle"),
    Feature("save {out}/a.game; load {out}/a.game"),
    Feature("export {out}/a.png", subcommand="render -o {out}/a.png"),
    Feature("export {out}/a.gif", sizes=(100, 316), subcommand="render -o {out}/a.gif"),
    Feature("rle"),
    Feature("seek eater 0,0 {n}", "random 12x12 40 7", (2, 7)),
    Feature("seek glider 0,0 5", sizes=(100, 316)),
    Feature("parent", "random {n}x{n} 45 7; step 1", (10, 32)),
    Feature("complete", "draw 0,0 {n},0", (6, 60)),
    Feature("share park; toggle 0,0"),
    Feature("daily 2031-03-{n}", "", (11, 13)),
    Feature("duel hard {n}; toggle 0,0", "", (1, 2)),
]


def board_file(shop: Workshop, feature: Feature, size: int) -> Path:
    commands = "random {n}x{n} 50 7; step 1000" if feature.board == "ash" else feature.board
    commands = commands.format(n=size)
    path = shop.scratch / f"board-{commands.encode().hex()}.mc"
    if not path.exists():
        run_once([shop.life, "--json", "-c", commands or "clear", "-c", f'save "{path}"'], LIMIT)
    return path


def coprocess_seconds(shop: Workshop, arguments: Sequence[Word], line: str) -> float:
    command = [str(word) for word in (shop.life, "--coprocess", *arguments)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        for question in ("", line):
            start = time.perf_counter()
            process.stdin.write(f"{question}\n".encode())
            process.stdin.flush()
            answer = process.stdout.readline()
        seconds = time.perf_counter() - start
    if "error" in json.loads(answer):
        raise BenchError(f"`{line}` failed: {answer.decode()}")
    return seconds


def times_of(shop: Workshop, feature: Feature, size: int) -> list[str]:
    out = shop.scratch / "out"
    line = feature.line.format(n=size, out=out, thin=size**2 // 28)
    board = board_file(shop, feature, size)
    subcommand = feature.subcommand.format(out=out).split()

    def afresh() -> list[Word]:
        """The full screen would ask before it overwrote a file or a shared board."""
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        return [board, "--club", out] if line.startswith("share") else [board]

    times = [
        run_once([shop.life, *subcommand, *afresh()], LIMIT).seconds if subcommand else None,
        run_once([shop.life, *afresh(), "--plain", "-c", line], LIMIT).seconds,
        coprocess_seconds(shop, afresh(), line),
        seconds_to_answer(shop, afresh(), line, LIMIT),
    ]
    return ["" if seconds is None else seconds_text(seconds) for seconds in times]


def features(shop: Workshop) -> None:
    """Seconds on a small input, then on a large one. Ash is an N×N soup after 1,000 ticks."""
    rows = []
    for feature in FEATURES:
        small, large = (times_of(shop, feature, size) for size in feature.sizes)
        line = feature.line.format(n="N", out=".", thin="N²/28")
        board = feature.board.format(n="N")
        pairs = [first and f"{first}, {second}" for first, second in zip(small, large)]
        board = board if board in ("", "ash") else f"`{board}`"
        rows.append([f"`{line}`", board, "{}, {}".format(*feature.sizes), *pairs])
    ways = ["Subcommand", "Line console", "`--coprocess`", "Full screen"]
    print_table(["Commands", "Board", "N", *ways], rows)
