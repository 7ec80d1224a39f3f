"""Whether the largest tournaments and lists hold up other people's requests."""

import json
import multiprocessing
import os
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from statistics import median, quantiles
from typing import Any

from msgspec.structs import replace

from benchmarks.server.measuring import Figure, serving
from service.actions.backend import Backend
from service.actions.tournaments.steps import change_tournament
from service.domain.tournaments import director
from service.domain.tournaments.formats import MAX_ENTRANTS, MAX_ROUND_ROBIN_ENTRANTS, format_of
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import MatchResult
from service.domain.tournaments.organiser import MAX_WAITING_MATCHES
from service.settings import Settings
from service.store import due, queues
from service.store.write import Write
from tests.servers import Player, Server, eventually
from tests.tournaments.served import Cup

MOVES = 300
RUNS = 3
BIG_GAMES = 200
ROUNDS_AT_A_TIME = 16


def _roster(entrants: int) -> str:
    return "name,bot\n" + "".join(f"Bot {number},random\n" for number in range(entrants))


def _played(server: Server, organiser: Player, format: str, entrants: int, *, finished: bool) -> str:
    """The path of a tournament whose every round has made-up results. It is finished, or else paused at its end."""
    cup, backend = Cup(organiser, format), Backend(Settings(**server.stores))
    organiser.post(f"{cup.path}/roster", content=_roster(entrants)).raise_for_status()

    def play_some(ledger: Ledger, _: Write) -> bool:
        if ledger.tournament.status == "scheduled":
            director.start(ledger, None)
            ledger.change(status="paused")
        for _round in range(ROUNDS_AT_A_TIME):
            if not finished and ledger.tournament.round + 1 == ledger.tournament.rounds:
                return False
            if not format_of(ledger.terms).has_next_round(ledger):
                return False
            number = ledger.tournament.round + 1
            for pairing in format_of(ledger.terms).next_round(ledger):
                result = MatchResult(random.choice([(1, 2), (2, 1), (1, 1)]), (0, 0), (0, 0), (False, False), "play")
                ledger.put_match(replace(director.add_match(ledger, number, pairing, 0), result=result))
                ledger.count("matches_finished")
            ledger.log("round_finished", f"Round {number} is over.", round=number)
        return True

    while change_tournament(backend, cup.id, play_some, "pairing_worker")[1]:
        pass
    eventually(lambda: not due.scheduled(backend.store, queues.ENDED_TOURNAMENTS, [cup.id]), 120)
    return cup.path


def _big_deck() -> dict[str, Any]:
    """Options of Criteria that are close to the limit on their size."""
    axes = [{"name": f"Axis {axis}", "criteria": [f"Low {axis}", f"High {axis}"]} for axis in range(12)]
    meets = ([random.choice(axis["criteria"]) for axis in axes] for _ in range(500))
    cards = [{"name": f"Card {number}", "meets": met, "headline": met[0]} for number, met in enumerate(meets)]
    return {"deck": {"axes": axes, "cards": cards}}


def _read_for_ever(url: str, paths: Sequence[str], began: Event) -> None:
    os.nice(10)  # on a machine of two cores, readers must not take the CPU from the client that is being timed
    with Player(url) as reader:
        while True:
            for path in paths:
                with reader.stream("GET", path) as answer:
                    for _ in answer.raise_for_status().iter_raw():
                        began.set()


@contextmanager
def _readers(server: Server, loads: Sequence[Sequence[str]]) -> Iterator[None]:
    """A process for each list of paths, which reads them in turn without a break."""
    begun = [multiprocessing.Event() for _ in loads]
    readers = [
        multiprocessing.Process(target=_read_for_ever, args=(server.url, paths, began), daemon=True)
        for paths, began in zip(loads, begun, strict=True)
    ]
    try:
        for reader, began in zip(readers, begun, strict=True):
            reader.start()
            assert began.wait(60), "a reader got no answer"
        yield
        assert all(reader.is_alive() for reader in readers), "a reader was refused"
    finally:
        for reader in readers:
            if reader.is_alive():
                reader.terminate()
                reader.join()


def _slow_move(player: Player) -> float:
    """The 99th percentile of a move's round trip, in milliseconds."""
    times: list[float] = []
    while len(times) < MOVES:
        game = player.create(player, player)
        while game["to_move"] and len(times) < MOVES:
            game = player.read(game, seat=game["to_move"][0])
            time.sleep(0.005)
            began = time.perf_counter()
            answer = player.play(game)
            times.append((time.perf_counter() - began) * 1000)
            game = answer.raise_for_status().json()
    return quantiles(times, n=100)[-1]


def moves_among_readers() -> Iterator[Figure]:
    """Three anonymous readers loop over the largest pages, exports and lists, from Redis and from the archive."""
    with serving() as server:
        organiser, ada, options = server.player(), server.player(), _big_deck()
        cups = [
            _played(server, organiser, "round_robin", MAX_ROUND_ROBIN_ENTRANTS, finished=False),
            _played(server, organiser, "swiss", MAX_ENTRANTS, finished=True),
        ]
        for _ in range(BIG_GAMES):
            organiser.create(organiser, organiser, options=options)
        pages = [
            "standings",
            "standings?limit=10",
            "matches?limit=5000",
            "matches?round=1&limit=10",
            "entrants",
            "events",
        ]
        loads = [
            [f"{cup}/{page}" for cup in cups for page in pages],
            [f"{cup}/{table}?format=csv" for table in ("standings", "matches") for cup in cups],
            [f"/v1/games?player={organiser.name}&limit={BIG_GAMES}", "/v1/tournaments?limit=200"],
        ]
        for path in loads[0]:
            organiser.get(path).raise_for_status()
        for page in ("standings?limit=10", "matches?round=1&limit=10"):
            took = median(organiser.get(f"{cups[0]}/{page}").elapsed.total_seconds() for _ in range(21))
            yield Figure(f"{page} of a round robin of {MAX_ROUND_ROBIN_ENTRANTS}", took * 1000, "ms")
        alone, among = [], []
        for _ in range(RUNS):
            alone.append(_slow_move(ada))
            with _readers(server, loads):
                among.append(_slow_move(ada))
    yield Figure("A move alone, 99th percentile", median(alone), "ms")
    yield Figure("  while others read the largest standings, exports and lists", median(among), "ms")
    yield Figure("  against alone", median(among) / median(alone), "times", 3)


def _send(url: str, token: str, method: str, path: str, body: str) -> None:
    Player(url, token).request(method, path, content=body).raise_for_status()


def waits_behind_writers() -> Iterator[Figure]:
    """The longest that a health check waits during each of the largest requests that change a tournament."""
    with serving() as server:
        organiser, probe = server.player(), server.anonymous()
        path = Cup(organiser, "manual").path
        pairs = (
            [f"e{(2 * number + side) % (MAX_ENTRANTS - 2) + 1}" for side in (0, 1)]
            for number in range(MAX_WAITING_MATCHES)
        )
        requests = {
            "a roster of 1,999": ("POST", "/roster", _roster(MAX_ENTRANTS - 1)),
            "entry number 2,000": ("POST", "/entrants", '{"house": "random"}'),
            "scheduling 5,000 matches": ("POST", "/matches", json.dumps({"matches": [{"entrants": p} for p in pairs]})),
            "a correction": ("PUT", "/matches/m1/result", '{"ranks": [1, 2]}'),
            "a withdrawal": ("DELETE", "/entrants/e1", ""),
            "the start": ("POST", "/start", ""),
            "cancelling": ("POST", "/cancel", ""),
            "deleting": ("DELETE", "", ""),
        }
        for name, (method, part, body) in requests.items():
            sender = multiprocessing.Process(
                target=_send, args=(server.url, organiser.token, method, path + part, body)
            )
            sender.start()
            waits = [0.0]
            while sender.is_alive():
                waits.append(probe.get("/healthz").elapsed.total_seconds() * 1000)
            assert sender.exitcode == 0, f"{name} was refused"
            yield Figure(f"The longest wait behind {name}", max(waits), "ms", 25)
