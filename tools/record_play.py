"""Play life in tmux from a script of keys, and record the screen as an animated GIF.

Usage: record_play.py PROGRAM SCRIPT OUTPUT.gif

Each line of the script is a step, or a # comment:
    type TEXT       type it, a letter at a time
    press KEY...    press keys, by tmux's names for them
    expect TEXT     wait until the screen shows it, or fail
    watch SECONDS   go on recording
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageChops
from terminal_picture import draw

COLUMNS, ROWS = 80, 24
FRAME_SECONDS = 0.1
KEY_SECONDS = 0.3
PATIENCE_SECONDS = 10
COLOURS = 63


@dataclass
class Frame:
    capture: str
    seconds: float


class Recorder:
    def __init__(self, program: str, home: str) -> None:
        self.socket = f"{home}/socket"
        self.frames: list[Frame] = []
        clean = ["env", "-i", f"HOME={home}", "TERM=tmux-256color", "LANG=C.UTF-8"]
        self.tmux("new", "-d", "-x", str(COLUMNS), "-y", str(ROWS), *clean, program)

    def tmux(self, *arguments: str) -> str:
        command = ["tmux", "-u", "-f", "/dev/null", "-S", self.socket, *arguments]
        return subprocess.check_output(command, encoding="utf-8")

    def watch(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            time.sleep(FRAME_SECONDS)
            capture = self.tmux("capture-pane", "-epN")
            if not self.frames or self.frames[-1].capture != capture:
                self.frames.append(Frame(capture, 0))
            self.frames[-1].seconds += FRAME_SECONDS

    def expect(self, text: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while text not in (screen := self.tmux("capture-pane", "-p")):
            if time.monotonic() > deadline:
                sys.exit(f"the screen never showed {text!r}:\n{screen}")
            if self.frames:
                self.watch(FRAME_SECONDS)

    def take(self, step: str) -> None:
        verb, _, rest = step.partition(" ")
        if verb == "type":
            for letter in rest:
                self.tmux("send-keys", "-l", letter)
                self.watch(FRAME_SECONDS)
        elif verb == "press":
            for key in rest.split():
                self.tmux("send-keys", key)
                self.watch(KEY_SECONDS)
        elif verb == "expect":
            self.expect(rest)
        elif verb == "watch":
            self.watch(float(rest))
        else:
            sys.exit(f"unknown step: {step}")


def record(program: str, steps: list[str]) -> list[Frame]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        recorder = Recorder(program, home)
        try:
            for step in steps:
                recorder.take(step)
        finally:
            recorder.tmux("kill-server")
        return recorder.frames


def with_one_palette(pictures: list[Image.Image]) -> list[Image.Image]:
    samples = pictures[::10]
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * height))
    palette = sheet.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
    return [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]


def changes(before: Image.Image, after: Image.Image) -> Image.Image:
    """Returns `after` with its unchanged pixels made transparent, so that it compresses well."""
    old, new = (Image.frombytes("L", each.size, each.tobytes()) for each in (before, after))
    result = after.copy()
    result.paste(COLOURS, mask=ImageChops.difference(old, new).point([255] + [0] * 255))
    return result


def main(program: str, script: str, output: str) -> None:
    lines = Path(script).read_text(encoding="utf-8").splitlines()
    frames = record(program, [line for line in lines if line and not line.startswith("#")])
    pictures = with_one_palette([draw(frame.capture, COLUMNS) for frame in frames])
    pictures[0].save(
        output,
        save_all=True,
        append_images=[changes(*pair) for pair in pairwise(pictures)],
        duration=[round(frame.seconds * 1000) for frame in frames],
        transparency=COLOURS,
        optimize=False,
        disposal=1,
        loop=0,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
