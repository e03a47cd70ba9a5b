"""Time life, check its results, and print Markdown tables. `make bench` runs this."""

import argparse
import platform
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import alone
import versus_golly
from collection import collection
from features import features
from giants import giants
from instruction_sets import instruction_sets
from measure import BenchError, TooSlow
from naming import naming
from range_rules import range_rules
from solving import solving
from workshop import Workshop

SETS: dict[str, Callable[[Workshop], None]] = {
    "soups": versus_golly.soups,
    "structure": versus_golly.structure,
    "giants": giants,
    "oscillators": versus_golly.oscillators,
    "rules": versus_golly.rules,
    "instruction_sets": instruction_sets,
    "range": range_rules,
    "tables": versus_golly.tables,
    "mutation": alone.mutation,
    "growth": alone.growth,
    "analysis": alone.analysis,
    "features": features,
    "naming": naming,
    "solving": solving,
    "search_rate": alone.search_rate,
    "kernel_rate": alone.kernel_rate,
    "link_latency": alone.link_latency,
    "classroom": alone.classroom,
    "club": alone.club,
    "duels": alone.duels,
    "contests": alone.contests,
    "collection": collection,
}
# This one takes minutes, so it has to be asked for.
USUAL_SETS = [name for name in SETS if name != "collection"]

# The processor flags that each of the kernels' instruction sets needs, fastest first.
INSTRUCTION_SETS: dict[str, set[str]] = {
    "AVX-512": {"avx512f", "avx512vl", "avx512dq", "avx512bw"},
    "AVX2": {"avx2", "bmi2", "fma"},
    "SSE4": {"sse4_2"},
    "NEON": {"asimd"},
    "no vector instructions": set(),
}


def machine() -> str:
    lines = (line.partition(":") for line in Path("/proc/cpuinfo").read_text().splitlines())
    facts = {key.strip(): value.strip() for key, _, value in lines}
    flags = set(facts.get("flags", facts.get("Features", "")).split())
    best = next(name for name, needed in INSTRUCTION_SETS.items() if needed <= flags)
    return f"{facts.get('model name', platform.machine())}, {alone.core_count()} cores, {best}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--life", type=Path, required=True, help="the program")
    parser.add_argument("--tools", type=Path, required=True, help="the folder of kernel_rate")
    parser.add_argument("--patterns", type=Path, required=True, help="Golly's collection")
    parser.add_argument("--giants", type=Path, help="a folder with giants.tsv and its patterns")
    parser.add_argument("sets", nargs="*", help=f"of {', '.join(SETS)}; all but the last if none")
    arguments = parser.parse_args()
    for name in arguments.sets:
        if name not in SETS:
            parser.error(f"there is no set '{name}'; the sets are {', '.join(SETS)}")

    print(f"{machine()}.")
    print("Times are of whole processes: the median of several runs, or one long run.")
    print("Memory is the peak resident size.\n")
    failed = False
    with tempfile.TemporaryDirectory(prefix="life-bench-") as scratch:
        life, tools = arguments.life.resolve(), arguments.tools.resolve()
        shop = Workshop(life, tools, arguments.patterns, Path(scratch), arguments.giants)
        for name in arguments.sets or USUAL_SETS:
            print(f"## {name.replace('_', ' ').capitalize()}\n\n{SETS[name].__doc__}\n", flush=True)
            try:
                SETS[name](shop)
            except (BenchError, TooSlow) as error:
                print(f"bench: {error}", file=sys.stderr)
                failed = True
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
