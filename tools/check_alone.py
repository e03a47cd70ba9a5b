"""Check that each source and header compiles alone, with nothing but what it includes.

Usage: check_alone.py COMPILER FLAG...

Nearly all of the time would go to reading the same library headers again. So a few sets of them
are precompiled, and a file gets the largest set that it includes anyway.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from includes import cxx_files, included, reached

COMPILER = sys.argv[1:]
# Library headers that no macro of ours affects, and which are therefore safe to precompile.
PLAIN_INCLUDE = re.compile(r"#include <(\w+|fmt/\w+\.h|boost/test/unit_test\.hpp)>")
# Precompiling a set takes about as long as reading it this many times.
PRECOMPILING_COST = 4

Headers = frozenset[str]


def source_for(headers: Iterable[str]) -> str:
    return "".join(f"#include <{header}>\n" for header in sorted(headers))


@cache
def plain_headers(path: Path) -> Headers:
    """The PLAIN_INCLUDE headers that the file itself includes, outside any #if."""
    found = set()
    depth = 0
    for line in path.read_text().splitlines():
        depth += line.startswith("#if") - line.startswith("#endif")
        if depth == 0 and (match := PLAIN_INCLUDE.match(line)):
            found.add(match[1])
    return frozenset(found)


@cache
def files_behind(header: str) -> frozenset[str]:
    command = [*COMPILER, "-M", "-x", "c++", "-"]
    rule = subprocess.check_output(command, input=source_for([header]), text=True)
    return frozenset(word for word in rule.split() if word.startswith("/"))


@cache
def files_read(headers: Headers) -> frozenset[str]:
    return frozenset(file for header in headers for file in files_behind(header))


def choose_sets(needs: dict[Path, Headers]) -> dict[Path, Headers]:
    """Gives each file the set of headers to precompile for it, or leaves the file out.

    It keeps adding the set that saves most reading, until none saves more than it costs.
    """
    size = {headers: sum(map(os.path.getsize, files_read(headers))) for headers in needs.values()}
    users = {
        headers: [path for path in needs if files_read(headers) <= files_read(needs[path])]
        for headers in size
    }
    chosen: dict[Path, Headers] = {}

    def gain(headers: Headers, path: Path) -> int:
        return max(0, size[headers] - (size[chosen[path]] if path in chosen else 0))

    def saving(headers: Headers) -> int:
        saved = sum(gain(headers, path) for path in users[headers])
        return saved - PRECOMPILING_COST * max(size[headers], max(size.values()) // 2)

    while saving(best := max(size, key=saving)) > 0:
        chosen.update({path: best for path in users[best] if gain(best, path) > 0})
    return chosen


def files_to_check() -> list[Path]:
    """Leaves out each header that a source includes on its first line, as that checks it too."""
    files = cxx_files("include", "src", "test")
    opening = {
        header
        for path in files
        for number, header in included(path)
        if number == 1 and path.suffix == ".cpp"
    }
    return [path for path in files if path not in opening]


def main() -> int:
    files = files_to_check()
    needs = {path: frozenset().union(*map(plain_headers, reached(path))) for path in files}
    chosen = choose_sets(needs)
    cores = len(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(cores) as pool:
        names = {headers: f"{folder}/{i}.hpp" for i, headers in enumerate(set(chosen.values()))}

        def precompile(headers: Headers) -> None:
            Path(name := names[headers]).write_text(source_for(headers))
            subprocess.check_call([*COMPILER, "-x", "c++-header", name, "-o", name + ".gch"])

        def compiles(path: Path) -> bool:
            precompiled = ["-include", names[chosen[path]]] if path in chosen else []
            command = [*COMPILER, *precompiled, "-w", "-fsyntax-only", "-x", "c++", str(path)]
            return subprocess.call(command) == 0

        list(pool.map(precompile, names))
        failed = [path for path, good in zip(files, pool.map(compiles, files)) if not good]
    for path in failed:
        print(f"{path} does not compile alone", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
