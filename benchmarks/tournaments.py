"""How long a big Swiss takes to pair, and a big round robin to play itself.

    .venv/bin/python benchmarks/tournaments.py [swiss] [big-tables] [round-robin]

`swiss` pairs every round of a 1,000-entrant Swiss in this process, with made-up results. Each figure is the whole of
pairing a round: the standings, the graph and the matching.

`big-tables` does the same for 500 rounds of a round robin of 100 at tables of 10.

`round-robin` starts `gamenight serve` with its defaults on loopback, enters 64 `greedy` bots at Criteria, and waits for
all 2,016 games. Meanwhile it reads the standings and the health check in turn, five times a second.

The exit status is 1 if a Swiss round takes 5 s to pair, a round at big tables 1 s, or the round robin takes 60 s.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations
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
from service.domain.tournaments.results import ranked
from service.domain.tournaments.terms import TournamentTerms

PAIRING_SECONDS = 5
BIG_TABLES_SECONDS = 1
ROUND_ROBIN_SECONDS = 60


def pair_every_round(entrants: int, terms: TournamentTerms) -> tuple[list[float], Counter[tuple[str, str]]]:
    """The seconds that each round took to pair, and how often each pair of entrants met."""
    organiser, rng, format = Actor("organiser", operator=True), random.Random(0), format_of(terms)
    ledger = open_ledger("open", terms, organiser, bytes(32), Now())
    register = Register(ledger, organiser)
    for number in range(entrants):
        register.enter(EntryRequest(f"Bot {number}", (Member("greedy", house="greedy"),)))
    director.start(ledger, organiser)
    seconds, began = [], time.perf_counter()
    while format.has_next_round(ledger):
        pairings = format.next_round(ledger)
        seconds.append(time.perf_counter() - began)
        for pairing in pairings:
            size = len(pairing.entrants)
            ranks = ranked([rng.randrange(5) for _ in range(size)])
            result = MatchResult(ranks, (0,) * size, (0,) * size, (False,) * size, "play")
            ledger.put_match(replace(director.add_match(ledger, len(seconds), pairing, 0), result=result))
        began = time.perf_counter()
    return seconds, Counter(pair for match in ledger.matches() for pair in combinations(sorted(match.entrants), 2))


def swiss(entrants: int = 1000) -> bool:
    terms = TournamentTerms(name="Open", ruleset="criteria", format="swiss", rounds=11)
    seconds, meetings = pair_every_round(entrants, terms)
    print(
        f"Swiss of {entrants:,}, {len(seconds)} rounds, {meetings.total() - len(meetings)} rematches. "
        f"Pairing a round: median {median(seconds):.2f} s, worst {max(seconds):.2f} s"
    )
    return max(seconds) < PAIRING_SECONDS


def big_tables(entrants: int = 100) -> bool:
    terms = TournamentTerms(name="Season", ruleset="criteria", format="round_robin", entrants_per_table=10, rounds=500)
    seconds, meetings = pair_every_round(entrants, terms)
    print(
        f"{entrants} at tables of 10, {len(seconds)} rounds, pairs meeting {min(meetings.values())} to "
        f"{max(meetings.values())} times. Pairing a round: first {seconds[0]:.2f} s, worst {max(seconds):.2f} s, "
        f"all together {sum(seconds):.1f} s"
    )
    return max(seconds) < BIG_TABLES_SECONDS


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
    parts = {"swiss": swiss, "big-tables": big_tables, "round-robin": round_robin}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help="swiss, big-tables or round-robin; by default all")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    met = [parts[name]() for name in chosen]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
