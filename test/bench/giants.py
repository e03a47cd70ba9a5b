"""The set of famous large patterns, which are their authors' work and so are not kept here."""

import csv
import gzip
import re
from pathlib import Path

from measure import agreed, golly_population
from versus_golly import Case, compare, print_choices, print_speeds
from workshop import Workshop


def unpacked(shop: Workshop, packed: Path) -> Path:
    """Without its generation, from which bgolly would count."""
    path = shop.scratch / packed.stem
    path.write_bytes(re.sub(rb"(?m)^#G.*\n", b"", gzip.decompress(packed.read_bytes())))
    return path


def giants(shop: Workshop) -> None:
    """Against Golly's HashLife with `-M 4000`."""
    if not shop.giants:
        print("Skipped, since GIANTS names no folder.\n")
        return
    results, short_runs = [], []
    with open(shop.giants / "giants.tsv", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            pattern = unpacked(shop, shop.giants / row["file"])
            case = Case(f"`{pattern.stem}`", pattern, int(row["generations"]))
            results.append(compare(shop, case, "HashLife"))
            agreed(case.name, [golly_population(results[-1].golly), int(row["population"])])
            if case.generations > 4096:
                short_runs.append(compare(shop, Case(case.name, pattern, 1000), "HashLife"))
    print_speeds(results)
    print_choices(results + short_runs)
