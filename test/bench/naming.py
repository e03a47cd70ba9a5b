"""How many of Golly's guns, puffers and rakes `identify` names in time."""

import json
import re

from measure import BenchError, print_table, run_once, seconds_text
from workshop import Workshop

PATIENCE = 2.0


def naming(shop: Workshop) -> None:
    """Golly's guns, puffers and rakes. A gun with an eater is named as an oscillator."""
    rows = []
    for folder in ("Guns", "Puffers", "Rakes"):
        files = sorted((shop.patterns / "Life" / folder).iterdir())
        times, missed = [], []
        for file in files:
            run = run_once([shop.life, "identify", "--json", file], 120)
            # Each pattern in a file gets a reply. The period in the file's name is the first one's.
            reply = json.loads(run.output.splitlines()[0])
            period = reply.get("becomes", reply).get("period")
            claim = re.search(r"(?<!pseudo-)\bp(?:eriod-)?(\d+)", file.name)
            # A gun that toggles a boat has twice the period of its stream.
            if period and claim and period % int(claim[1]) != 0:
                raise BenchError(f"{file.name} was given period {period}")
            if period and run.seconds <= PATIENCE:
                times.append(run.seconds)
            else:
                missed.append(f"`{file.name}`")
        slowest = seconds_text(max(times, default=0))
        rows.append([folder, f"{len(times)} of {len(files)}", slowest, ", ".join(missed)])
    print_table(["Folder", "Named within 2 s", "Slowest of those, s", "The others"], rows)
