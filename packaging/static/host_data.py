"""Print, as C++, the terminal descriptions and character widths that the static program carries.

They are read from the machine that builds it.
"""

import ctypes
import itertools
import locale
import subprocess
import sys

# These are in Debian's ncurses-base. Any other terminal is treated as xterm-256color.
TERMINALS = """
    xterm-256color xterm screen screen-256color screen.xterm-256color tmux tmux-256color
    linux rxvt rxvt-unicode rxvt-unicode-256color vt100 vt102 vt220 ansi
"""


def print_terminals() -> None:
    print("struct CarriedTerminal { std::string_view name; const char* description; };")
    print("inline constexpr CarriedTerminal carried_terminals[] = {")
    for name in TERMINALS.split():
        compiled = subprocess.check_output(["infocmp", "-0", "-q", "-Q2", name], text=True)
        print(f'{{"{name}", "{compiled.split()[-1]}"}},')
    print("};")


def print_widths() -> None:
    locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    print("struct WidthRun { char32_t first; int width; };")
    print("inline constexpr WidthRun width_runs[] = {")
    for width, codes in itertools.groupby(range(sys.maxunicode + 1), ctypes.CDLL(None).wcwidth):
        print(f"{{{next(codes):#x}, {width}}},")
    print("};")


if __name__ == "__main__":
    print("#include <string_view>\nnamespace life {")
    print_terminals()
    print_widths()
    print("}")
