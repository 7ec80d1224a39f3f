"""How long a big Swiss takes to pair, and a big round robin to play itself.

    .venv/bin/python benchmarks/tournaments.py [swiss] [round-robin]

`swiss` pairs every round of a 1,000-entrant Swiss in this process, with made-up results. Each figure is the whole of
`next_round`: the standings, the graph and the matching.

`round-robin` starts `gamenight serve` with its defaults on loopback, enters 64 `greedy` bots at Criteria, and waits for
all 2,016 games. Meanwhile it reads the standings and the health check in turn, five times a second.

The exit status is 1 if a round takes 5 s to pair, or the round robin takes 60 s.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil
from msgspec.structs import replace

from gamenight_client import Client
from service.domain.access import Actor
from service.domain.game import Now
from service.domain.tournaments import director
from service.domain.tournaments.creation import open_ledger
from service.domain.tournaments.entries import EntryRequest, Register
from service.domain.tournaments.formats import format_of
from service.domain.tournaments.model import MatchResult, Member
from service.domain.tournaments.terms import TournamentTerms

PAIRING_SECONDS = 5
ROUND_ROBIN_SECONDS = 60


def swiss(entrants: int = 1000) -> bool:
    organiser, rng = Actor("organiser", operator=True), random.Random(0)
    terms = TournamentTerms(name="Open", ruleset="criteria", format="swiss", rounds=11)
    ledger = open_ledger("open", terms, organiser, bytes(32), Now())
    register = Register(ledger, organiser)
    for number in range(entrants):
        register.enter(EntryRequest(f"Bot {number}", (Member("greedy", house="greedy"),)))
    director.start(ledger, organiser)
    walls, cpus = [], []
    while format_of(terms).has_next_round(ledger):
        wall, cpu = time.perf_counter(), time.process_time()
        pairings = format_of(terms).next_round(ledger)
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
        for pairing in pairings:
            ranks = rng.choices([(1, 2), (2, 1), (1, 1)], [4, 4, 2])[0]
            result = MatchResult(ranks, (0, 0), (0, 0), (False, False), "play")
            ledger.put_match(replace(director.add_match(ledger, len(walls), pairing, 0), result=result))
    rematches = ledger.tournament.matches - len({frozenset(match.entrants) for match in ledger.matches()})
    print(
        f"Swiss of {entrants:,}, {len(walls)} rounds, {rematches} rematches. Pairing a round: "
        f"median {median(walls):.2f} s, worst {max(walls):.2f} s (CPU {median(cpus):.2f} s and {max(cpus):.2f} s)"
    )
    return max(walls) < PAIRING_SECONDS


@contextmanager
def serving() -> Iterator[tuple[str, psutil.Process]]:
    with tempfile.TemporaryDirectory() as folder, open(f"{folder}/log", "w+") as log:
        command = [sys.executable, "-m", "gamenight", "serve", "--port", "0", "--data-dir", f"{folder}/data"]
        with subprocess.Popen(command, stdout=log, stderr=log) as server:
            try:
                while not (ready := re.search(r"ready at (http://\S+:\d+)", said := Path(log.name).read_text())):
                    if server.poll() is not None:
                        sys.exit(said)
                    time.sleep(0.1)
                yield ready[1], psutil.Process(server.pid)
            finally:
                server.terminate()


def cpu_of(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in (server, *server.children(recursive=True)))


def round_robin(entrants: int = 64) -> bool:
    with serving() as (url, server), Client(url, "") as client:
        client.sign_up("organiser")
        cups = client.tournaments
        id = cups.create("All play all", "criteria", "round_robin").id
        cups.import_roster(id, "".join(["name,bot\n", *(f"Bot {n},greedy\n" for n in range(entrants))]).encode())
        waits: dict[str, list[float]] = {"/healthz": [], f"/v1/tournaments/{id}/standings": []}
        began, cpu = time.perf_counter(), cpu_of(server)
        tournament = cups.start(id)
        while tournament.status != "finished":
            for path, seconds in waits.items():
                asked = time.perf_counter()
                client.http.get(path)
                seconds.append(time.perf_counter() - asked)
                time.sleep(0.2)
            tournament = cups.get(id)
        took, cpu = time.perf_counter() - began, cpu_of(server) - cpu
    print(
        f"Round robin of {entrants}: {tournament.progress.games_finished:,} games in {took:.1f} s, "
        f"with {cpu:.1f} s of CPU in all the server's processes"
    )
    for path, seconds in waits.items():
        name = path.rpartition("/")[2]
        print(f"  {name} meanwhile: median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms")
    return took < ROUND_ROBIN_SECONDS


def main() -> int:
    parts = {"swiss": swiss, "round-robin": round_robin}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help="swiss or round-robin; by default both")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    met = [parts[name]() for name in chosen]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
