"""How soon a ladder places a new hosted version, and what a very big ladder costs."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import numpy as np
from msgspec import json

from benchmarks.server.measuring import Figure, serving
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.changes import change_games
from service.actions.ladders import reading, steps
from service.domain.games import find_box
from service.domain.ladders import results
from service.domain.ladders.fit import win_chances
from service.domain.ladders.model import LadderScore
from service.settings import Settings
from service.store.format import open_store
from service.store.ladders import books
from service.store.ladders.presence import presence_write
from tests.hosting.helpers import hosted_bot, upload
from tests.ladders.served import await_rest
from tests.ladders.simulation import Simulation
from tests.servers import eventually
from tests.stores import RedisServer

CARELESS = """

import random

careful = choose


def choose(view):
    return random.choice(view.legal_moves) if random.random() < {share} else careful(view)
"""


def starter(carelessness: float) -> str:
    """Criteria's Python starter, made to play this share of its moves at random."""
    return find_box("criteria").read_starter().replace("KEEP = 0", "KEEP = 2") + CARELESS.format(share=carelessness)


def placing(bots: int = 40, versions: int = 5) -> Iterator[Figure]:
    """From the start of an upload until the version is placed, on the public ladder after it has come to rest."""
    with serving(hosting="everyone") as server:
        owners = [server.player() for _ in range(bots)]
        names = [hosted_bot(owner, starter(0.5 * number / bots)) for number, owner in enumerate(owners)]
        for owner, name in zip(owners, names, strict=True):
            owner.sdk().ladders.enter("criteria", name)
        records, seconds = [], []
        for number in range(versions):
            await_rest(owners[0], "criteria", 3600)
            owner, name, start = owners[number], names[number], time.monotonic()
            ladders = owner.sdk().ladders
            upload(owner, name, starter(0.5 * (number + 0.5) / versions))
            eventually(lambda: ladders.entrant("criteria", name).version == 2)  # noqa: B023
            *_, record = ladders.follow_placement("criteria", name)
            records.append(record)
            seconds.append(time.monotonic() - start)
    yield Figure(f"Games to place a version among {bots} hosted bots", median(one.games for one in records), "", 260)
    yield Figure("The most of those", max(one.games for one in records), "")
    yield Figure("Its interval then, either way", median(one.high - one.rating for one in records), "Elo", 50)
    yield Figure("From its upload until it is placed", median(seconds), "s", 60)


def _big_ladder(backend: Backend, entrants: int, games: int) -> str:
    """Store a ladder of remote bots that are all present, whose games were drawn between near neighbours."""
    simulation, store = Simulation(), backend.store
    for number, strength in enumerate(np.sort(simulation.rng.normal(1000, 200, entrants))):
        simulation.upload(f"bot{number}", strength, hosted=False)
    book, rng = simulation.book, simulation.rng
    truth = np.array([simulation.truth[number] for number in sorted(book.contenders)])
    nearness = np.exp(-(((truth[:, None] - truth) / 150) ** 2)) * np.tri(len(truth), k=-1)
    played = rng.multinomial(games, (nearness / nearness.sum()).ravel()).reshape(nearness.shape)
    wins = rng.binomial(played, win_chances(truth))
    wins += (played - wins).T
    for number, (won, lost) in enumerate(zip(wins.tolist(), wins.T.tolist(), strict=True)):
        scores = {rival: LadderScore(won[rival], 0, lost[rival]) for rival in range(len(won))}
        book.results[number] = results.pack({rival: score for rival, score in scores.items() if score.total})
        book.change_contender(number, games=sum(won) + sum(lost))
    book.change_ladder(games=games)
    simulation.upload("newcomer", 1000, hosted=False)  # so that there is something to schedule
    store.commit([books.book_write(book)])
    return book.ladder.id


def _timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def _step_seconds(backend: Backend, id: str) -> float:
    """Counting the games that were in play, and the step that then fits and deals as many again."""
    store = backend.store
    book = books.load_book(store, id)
    store.commit([presence_write(id, player, 16, book.now, is_change=False) for player in book.entrants])
    games = list(book.ladder.tables)
    change_games(store, [(game, lambda referee, seat=n % 2: referee.resign(seat)) for n, game in enumerate(games)])
    return (_timed(steps.take_results, backend, games) if games else 0) + _timed(steps.take_steps, backend, [id])


def _read_page(backend: Backend, id: str) -> bytes:
    return json.encode(reading.read_standings(backend, Caller("benchmark"), id))


def scale(entrants: int = 1000, games: int = 1_000_000, rounds: int = 7) -> Iterator[Figure]:
    """Two real stores are timed in turn. The first step of each, which starts from no ratings, is left out."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        ladders = []
        for size in (games // 10, games):
            backend = Backend(Settings(stack.enter_context(RedisServer(Path(folder) / str(size))).url))
            open_store(backend.store)
            ladders.append((backend, _big_ladder(backend, entrants - 1, size)))
        steps_taken = [[_step_seconds(*ladder) for ladder in ladders] for _ in range(1 + rounds)][1:]
        assert all(books.load_ladder(backend.store, id).tables for backend, id in ladders), "nothing was dealt"
        pages = [[_timed(_read_page, *ladder) for ladder in ladders] for _ in range(200)]
    for name, times in (("A page of a ladder's standings", pages), ("A ladder's scheduling step", steps_taken)):
        small, big = map(median, zip(*times, strict=True))
        yield Figure(f"{name}, {entrants:,} entrants, {games:,} games", 1000 * big, "ms")
        yield Figure("That, against a tenth of the games", big / small, "times", 2)
