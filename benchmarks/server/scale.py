"""Whether costs grow with the number of stored games. Two servers are timed in turn, request by request."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from statistics import median

from msgspec.structs import replace

from benchmarks.server.measuring import Figure, serving
from service.settings import Settings
from service.store import due, queues
from service.store.game_writes import game_write
from service.store.games import load_games
from service.store.ids import new_id
from service.store.store import Store
from tests.servers import Player, Server, eventually

SIZES = (10_000, 100_000)
SAMPLES = 1_000
_BATCH = 500


def _fill(server: Server, ada: Player, games: int) -> None:
    """Copies of real games, committed as the service commits them. One in ten is live, with its clock running."""
    store, rival = Store(server.redis_url), server.player()
    ended = ada.finish(ada.create(ada, "greedy"))["id"]
    live = rival.create(rival, rival, clock={"move_seconds": 3600})["id"]
    found = load_games(store, {ended: 0, live: 0})[1]
    for _ in range(games // _BATCH):
        now, originals = store.now(), [found[ended if number % 10 else live] for number in range(_BATCH)]
        store.commit([game_write(store, None, replace(one.game, id=new_id(now)), one.log, now) for one in originals])
    eventually(lambda: not store.redis.info("persistence")["aof_rewrite_in_progress"])


def _chores(server: Server, ada: Player) -> dict[str, Callable[[], object]]:
    store, settings = Store(server.redis_url), Settings()
    games, turns = [ada.create(ada, ada) for _ in range(SAMPLES)], count()
    return {
        "A move": lambda: ada.play(games[next(turns)]).raise_for_status(),
        "A page of a list": lambda: ada.get(
            "/v1/games", params={"player": "me", "status": "finished"}
        ).raise_for_status(),
        "A sweep": lambda: [due.is_due(store, queue, queues.age(queue, settings)) for queue in queues.ALL],
    }


def measure() -> Iterator[Figure]:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with serving() as small, serving() as large:
        chores = {}
        for server, size in zip((small, large), SIZES, strict=True):
            _fill(server, ada := server.player(), size)
            chores[size] = _chores(server, ada)
        for name in chores[SIZES[0]]:
            for sample in range(SAMPLES):
                for size in SIZES[:: 1 if sample % 2 else -1]:
                    began = time.perf_counter()
                    chores[size][name]()
                    times[name][size].append(time.perf_counter() - began)
    for name, by_size in times.items():
        few, many = (median(by_size[size]) for size in SIZES)
        yield Figure(f"{name} with {SIZES[1]:,} stored games", many * 1000, "ms")
        yield Figure(f"  against {SIZES[0]:,}", many / few, "times", 1.2)
