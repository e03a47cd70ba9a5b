"""Check from the #include lines that each layer uses only the layers before it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYER_INCLUDE = re.compile(r'#\s*include\s*["<](?:life|src)/(\w+)/')
CURSES_INCLUDE = re.compile(r"#\s*include\s*<(?:ncursesw/)?(?:n?curses|term)\.h>")
# Earlier layers that a layer must still not use.
STRANGERS = {"format": {"engine"}}


def faults(layer: str, allowed: set[str]) -> Iterator[str]:
    for folder in (Path("include/life") / layer, Path("src") / layer):
        for path in sorted(folder.rglob("*.[ch]pp")):
            for number, line in enumerate(path.read_text().splitlines(), start=1):
                used = LAYER_INCLUDE.match(line)
                if used and used[1] not in allowed:
                    yield f"{path}:{number}: {layer} may not use {used[1]}"
                if layer != "tui" and CURSES_INCLUDE.match(line):
                    yield f"{path}:{number}: ncurses belongs to tui"


def main(layers: list[str]) -> int:
    found = [
        fault
        for index, layer in enumerate(layers)
        for fault in faults(layer, set(layers[: index + 1]) - STRANGERS.get(layer, set()))
    ]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
