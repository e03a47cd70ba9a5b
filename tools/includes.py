"""What the project's C++ files include, read from their text."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

PROJECT_INCLUDE = re.compile(r'#\s*include\s*["<]((?:life|src|test)/[^">]+)')


def cxx_files(*folders: str) -> list[Path]:
    return sorted(path for folder in folders for path in Path(folder).rglob("*.[ch]pp"))


def included(path: Path) -> Iterator[tuple[int, Path]]:
    """The project's files that `path` includes, each with its line number."""
    for number, line in enumerate(path.read_text().splitlines(), start=1):
        if found := PROJECT_INCLUDE.match(line):
            yield number, Path("include" if found[1].startswith("life/") else ".") / found[1]


@cache
def reached(path: Path) -> frozenset[Path]:
    """The file, and the project's files that it includes at any depth."""
    found = set()
    waiting = [path]
    while waiting:
        if (file := waiting.pop()) not in found and file.exists():
            found.add(file)
            waiting.extend(header for _, header in included(file))
    return frozenset(found)
