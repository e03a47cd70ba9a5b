"""Compare life with bgolly, cell for cell, on Golly's patterns and on random rules."""

import argparse
import gzip
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fingerprint import Fingerprint
from programs import Golly, Life, Refused, open_in_golly
from soups import random_soups

RULE_LINES = [r"^#GOLLY +(\S+)", r"^#RULE +(\S+)", r"^x *=.*rule *= *(\S+)", r"^#R +(\S+)"]
# The tile engine holds every cell, so it leaves larger patterns to HashLife.
MOST_CELLS_FOR_TILES = 2_000_000


class Mismatch(Exception):
    pass


@dataclass(frozen=True)
class Case:
    group: str
    name: str
    content: bytes
    checkpoints: tuple[int, ...]


def rule_in(content: bytes) -> str:
    if content.startswith(b"\x1f\x8b"):
        content = gzip.decompress(content)
    text = content.decode("latin-1").replace("\r", "\n")
    for line in RULE_LINES:
        if found := re.search(line, text, re.MULTILINE):
            return found[1]
    return "B3/S23"


def refusal_word(case: Case, rule: str) -> str:
    if case.name.endswith(".zip"):
        return "zip"
    if re.match(r"R\d", rule):
        return "larger than life"
    return "wolfram" if re.fullmatch(r"[Ww]\d+", rule) else rule.split(":")[0].lower()


def check_refusal(life: Life, pattern: Path, word: str) -> str:
    try:
        life.advance(pattern, 0)
    except Refused as refusal:
        # Later lines only quote the file.
        if word not in str(refusal).lower().splitlines()[0]:
            raise Mismatch(f"the refusal does not say '{word}': {refusal}") from None
        return "refused by name"
    raise Mismatch("life opens it, but Golly does not as a Life-like rule")


def compare(what: str, ours: Fingerprint, theirs: Fingerprint) -> None:
    if ours != theirs:
        raise Mismatch(f"{what}: life has {ours}, Golly has {theirs}")


def engines_for(golly: Golly, case: Case, rule: str, population: int) -> list[str]:
    engines = ["tile"] if population <= MOST_CELLS_FOR_TILES else []
    bounded = ":" in rule or b"#BOARD" in case.content
    return engines if bounded or golly.algorithm == "Generations" else engines + ["hash"]


def check_golly_opens_our_files(life: Life, golly: Golly, pattern: Path, steps: int,
                                expected: Fingerprint) -> None:
    for name in ["life.rle"] if golly.algorithm == "QuickLife" else ["life.rle", "life.mc.gz"]:
        written = life.write(pattern, steps, name)
        compare(f"{name} opened in Golly", expected, golly.advance(written, 0, 0))


def check(case: Case, program: Path, share: Path, scratch: Path) -> str:
    pattern = scratch / "input"
    pattern.write_bytes(case.content)
    life, rule = Life(program, scratch), rule_in(case.content)
    word = refusal_word(case, rule)
    opened = None if word in ("zip", "wolfram") else open_in_golly(pattern, rule, share, scratch)
    if not opened:
        return check_refusal(life, pattern, word)
    golly, loaded = opened
    compare("after loading", life.advance(pattern, 0), loaded)
    engines = engines_for(golly, case, rule, loaded.population)
    for steps in case.checkpoints:
        expected = golly.advance(pattern, loaded.generation, steps)
        for engine in engines:
            compare(f"{engine} after {steps}", life.advance(pattern, steps, engine), expected)
        if steps != case.checkpoints[-1]:
            check_golly_opens_our_files(life, golly, pattern, steps, expected)
    return "agree on " + " and ".join(engines)


def outcome(case: Case, program: Path, share: Path) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            return check(case, program, share, Path(scratch))
        except (Mismatch, Refused, RuntimeError) as fault:
            print(f"{case.name}: {fault}", flush=True)
            return "failed"


def all_cases(share: Path, seed: int) -> list[Case]:
    folder = share / "Patterns"
    files = [path for path in sorted(folder.rglob("*.*")) if path.suffix not in (".lua", ".py")]
    if not files:
        sys.exit(f"there are no patterns in {folder}")
    cases = [Case("Golly's patterns", str(path.relative_to(folder)), path.read_bytes(), (100,))
             for path in files]
    # An early, odd generation shows B0 parity, and faults in rules that soon die or fill the grid.
    return cases + [Case("random rules", f"soup {rule_in(soup.encode())}", soup.encode(), (7, 100))
                    for soup in random_soups(seed)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--life", type=Path, default=Path("build/life"))
    parser.add_argument("--golly", type=Path, default=Path("/usr/share/golly"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="keep the cases whose names hold this")
    args = parser.parse_args()
    cases = [case for case in all_cases(args.golly, args.seed) if args.only in case.name]
    with ProcessPoolExecutor() as pool:
        outcomes = list(pool.map(partial(outcome, program=args.life, share=args.golly), cases))
    counts = Counter((case.group, result) for case, result in zip(cases, outcomes))
    for (group, result), count in sorted(counts.items()):
        print(f"{group}: {count} {result}")
    failed = outcomes.count("failed")
    print(f"{len(cases) - failed} passed, {failed} failed")
    return 1 if failed or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
