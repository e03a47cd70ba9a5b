"""Play on the full screen, in a pseudo-terminal."""

import os
import pty
import select
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from measure import BenchError, TooSlow, Word
from workshop import Workshop

# The program waits for this answer before it sends more frames.
STATUS_REQUEST, STATUS_ANSWER = b"\033[5n", b"\033[0n"


@contextmanager
def full_screen(shop: Workshop, arguments: Sequence[Word]) -> Iterator[int]:
    """Starts the program, and gives its terminal."""
    terminal, device = pty.openpty()
    settings = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": str(shop.scratch)}
    command = [str(word) for word in (shop.life, *arguments)]
    with subprocess.Popen(
        command, stdin=device, stdout=device, stderr=device, env=settings, start_new_session=True
    ) as process:
        os.close(device)
        try:
            yield terminal
        except OSError as fault:
            raise BenchError(f"`{' '.join(command)}` ended early on the full screen") from fault
        finally:
            process.kill()
            os.close(terminal)


def wait_for(terminal: int, is_done: Callable[[bytes], bool], limit: float) -> None:
    """Reads until `is_done` holds of all that was read."""
    deadline = time.perf_counter() + limit
    output = unanswered = b""
    while not is_done(output):
        left = deadline - time.perf_counter()
        if left <= 0 or not select.select([terminal], [], [], left)[0]:
            raise TooSlow(f"the full screen did not answer in {limit:.1f} s")
        received = os.read(terminal, 1 << 16)
        output += received
        *requests, unanswered = (unanswered + received).split(STATUS_REQUEST)
        os.write(terminal, STATUS_ANSWER * len(requests))


def seconds_at_speed_max(shop: Workshop, pattern: Path, generations: int, limit: float) -> float:
    """From the start of the program until the status line says that the run is over."""
    start = time.perf_counter()
    with full_screen(shop, [pattern, "-c", f"speed max; START {generations}"]) as terminal:
        wait_for(terminal, lambda output: b"paused" in output.partition(b"running")[2], limit)
        return time.perf_counter() - start


def seconds_to_answer(shop: Workshop, arguments: Sequence[Word], line: str, limit: float) -> float:
    """From typing a line until the screen shows that all of it has run."""
    with full_screen(shop, arguments) as terminal:
        wait_for(terminal, lambda output: b"paused" in output, limit)
        start = time.perf_counter()
        # The status line gives this speed in a form that the typed line does not have.
        os.write(terminal, f"{line}; speed 7e2\r".encode())
        wait_for(terminal, lambda output: b"700/s" in output, limit)
        return time.perf_counter() - start
