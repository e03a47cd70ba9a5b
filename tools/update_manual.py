"""Rewrite the manual's list of commands from the program's own table.

Usage: update_manual.py PROGRAM MANUAL
"""

import json
import re
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterator
from pathlib import Path

BEGIN = '.\\" Commands begin: written by "make manual".\n'
END = '.\\" Commands end.\n'


def command_list(program: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as club:
        command_line = [program, "--club", club, "--json", "-c", "help"]
        reply = subprocess.check_output(command_line, stdin=subprocess.DEVNULL)
    for group in json.loads(reply)["help"]:
        # Without the escape, mdoc would take a word such as "In" for a macro.
        yield f".Ss \\&{group['title']}"
        yield ".Bl -tag -width Ds"
        for command in group["commands"]:
            yield f'.It Ic "{command["usage"]}"'
            text = f"{command['summary']}. {command['details']}"
            for sentence in re.split(r"(?<=\.) (?=[A-Z])", text.strip()):
                for line in textwrap.wrap(sentence, 76):
                    yield "\\&" + line if line.startswith((".", "'")) else line
        yield ".El"


def main(program: str, manual: Path) -> None:
    before, rest = manual.read_text().split(BEGIN)
    commands = "".join(line + "\n" for line in command_list(program))
    manual.write_text(before + BEGIN + commands + END + rest.split(END)[1])


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
