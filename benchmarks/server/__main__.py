"""Measures a real `gamenight serve` on loopback. It needs Linux and two idle cores, and `moves` needs Node."""

import argparse
import sys

from benchmarks.server import commits, hosting, ladders, latency, moves, readers, scale, startup

PARTS = {
    "moves": moves.measure,
    "commits": commits.measure,
    "answer": latency.greedy_answer,
    "waiters": latency.idle_waiters,
    "readers": readers.moves_among_readers,
    "writers": readers.waits_behind_writers,
    "scale": scale.measure,
    "placing": ladders.placing,
    "big-ladder": ladders.scale,
    "hosted": hosting.move_cost,
    "submit": hosting.first_game,
    "overload": hosting.overload,
    "swiss": hosting.swiss,
    "startup": startup.measure,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
chosen = parser.parse_args().parts or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    parser.error(f"there is no part {unknown.pop()!r}")
missed = False
for part in chosen:
    for figure in PARTS[part]():
        print(figure, flush=True)
        missed |= figure.missed
sys.exit(missed)
