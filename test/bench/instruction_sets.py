"""The set that runs on AVX2 as well as on the machine's fastest instruction set."""

import os
from unittest.mock import patch

from measure import (
    agreed,
    golly_population,
    life_population,
    print_table,
    seconds_text,
    times_text,
)
from versus_golly import lopsided_map
from workshop import Workshop, golly


def instruction_sets(shop: Workshop) -> None:
    """Soups against QuickLife, in short runs and in long ones that thin them out. `life` runs with
its fastest instruction set, and then with `LIFE_SIMD=avx2`."""
    cases = [
        ("B3/S23", 2048, 1000),
        ("B3/S23", 2048, 10_000),
        ("B3-q/S23-e4w", 1024, 500),
        ("B3-q/S23-e4w", 1024, 5000),
        ("B3/S2-i34q", 1024, 500),
        ("B3/S2-i34q", 1024, 5000),
        ("B2-a/S12", 1024, 5000),
        ("B3-cnqy/S23-k4r", 1024, 5000),
        (lopsided_map(), 1024, 500),
    ]
    rows = []
    for rule, side, generations in cases:
        name = f"{side}×{side}, " + ("a MAP" if rule.startswith("MAP") else f"`{rule}`")
        soup = shop.soup(side, rule)
        peer = golly(soup, generations, "QuickLife")
        row = [name, f"{generations:,}", seconds_text(peer.seconds)]
        for instructions in ("", "avx2"):
            with patch.dict(os.environ, LIFE_SIMD=instructions):
                run = shop.run(soup, generations)
            agreed(name, [golly_population(peer), life_population(run)])
            row += [seconds_text(run.seconds), times_text(peer.seconds / run.seconds)]
        rows.append(row)
    print_table(["Case", "Generations", "bgolly, s", "life, s", "Ratio", "AVX2, s", "Ratio"], rows)
