"""Check from the #include lines that each layer uses only what it may.

Usage: check_layers.py LAYER...
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from includes import cxx_files, included, reached

CURSES_INCLUDE = re.compile(r"^#\s*include\s*<(?:ncursesw/)?(?:n?curses|term)\.h>", re.MULTILINE)
# Earlier layers that a layer must still not use.
EXCLUDED = {"format": {"engine"}}
# All that the terminal's code may include: it knows nothing of patterns, commands or the screen.
TERMINAL = "tui/terminal/"
TERMINAL_USES = ("core/", "system/", "render/", TERMINAL)
# Who may see a header, even through another one. The first entry that fits decides.
AUDIENCES = {
    "world/cell_planes.hpp": ("world/", "engine/", "format/", "game/storage/"),
    "rule/life_like/tables.hpp": ("",),
    "rule/life_like/thresholds.hpp": ("",),
    "rule/life_like/": ("rule/", "engine/"),
}


def place(path: Path) -> str:
    """Its path from the layer on."""
    return path.as_posix().removeprefix("include/life/").removeprefix("src/")


def may_see(path: Path, header: Path) -> bool:
    audiences = (folders for start, folders in AUDIENCES.items() if place(header).startswith(start))
    return place(path).startswith(next(audiences, ("",)))


def faults(layer: str, allowed: set[str]) -> Iterator[str]:
    for path in cxx_files(f"include/life/{layer}", f"src/{layer}"):
        for number, header in included(path):
            if (used := place(header).split("/")[0]) not in allowed:
                yield f"{path}:{number}: {layer} may not use {used}"
            if place(path).startswith(TERMINAL) and not place(header).startswith(TERMINAL_USES):
                yield f"{path}:{number}: the terminal may not use {place(header)}"
            for seen in sorted(reached(header)):
                if not may_see(path, seen):
                    yield f"{path}:{number}: this brings in {place(seen)}, which is private"
        if layer != "tui" and CURSES_INCLUDE.search(path.read_text()):
            yield f"{path}: ncurses belongs to tui"


def main(layers: list[str]) -> int:
    found = [
        fault
        for index, layer in enumerate(layers)
        for fault in faults(layer, set(layers[: index + 1]) - EXCLUDED.get(layer, set()))
    ]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
