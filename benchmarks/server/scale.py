"""Whether costs grow with the number of ended games. Two servers are timed in turn, request by request.

The larger needs 2 GB of disk. SCALE_GAMES sets its size, for a quick trial.
"""

import os
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median

from redis import Redis

from benchmarks.server import filling
from benchmarks.server.measuring import Figure, serving
from tests.archive.helpers import await_archiver
from tests.servers import Player, Server, eventually

MANY = int(os.environ.get("SCALE_GAMES", 1_000_000))
FEW = MANY // 10
SAMPLES = min(300, MANY // 200)
STARTS = 5
LIMIT = 1.2


@dataclass
class Filled:
    server: Server
    ada: Player
    bob: Player
    ids: list[str]


def _fill(server: Server, games: int) -> Filled:
    """One game in a hundred passes through Redis and the archiver, so that anything they left behind would show."""
    ada, bob = server.player(), server.player()
    originals = filling.play_originals(ada, bob)
    await_archiver(server)
    ids = filling.copy_in_the_archive(server, originals, games - games // 100)
    filling.copy_through_the_store(server, originals, games // 100)
    return Filled(server, ada, bob, ids)


def _chores(filled: Filled) -> dict[str, Callable[[], object]]:
    ada, rng = filled.ada, random.Random(1)
    live = [ada.create(ada, ada) for _ in range(SAMPLES)]

    def page(**query: str) -> Callable[[], object]:
        """From anywhere in the list, so that it is not always the same games."""
        return lambda: ada.get("/v1/games", params={**query, "cursor": rng.choice(filled.ids)}).raise_for_status()

    return {
        "A move": lambda: ada.play(live.pop()).raise_for_status(),
        "A page of all games": page(),
        "A page of a player's games": page(player="me"),
        "A page of losses to one rival": page(player="me", rival=filled.bob.name, outcome="loss"),
        "A page of a status that no game has": page(player="me", status="expired"),
        "A replay": lambda: ada.get(f"/v1/games/{rng.choice(filled.ids)}/replay").raise_for_status(),
    }


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _in_turn(trials: list[Callable[[], float]], samples: int) -> list[float]:
    """The median of each trial. They alternate in order, so that neither gains from going first."""
    results: list[list[float]] = [[], []]
    for sample in range(samples):
        for which in (0, 1) if sample % 2 else (1, 0):
            results[which].append(trials[which]())
    return [median(found) for found in results]


def _compact(server: Server) -> None:
    """Redis does this by itself now and then. Until it has, a start also replays the writes since the last time."""
    with Redis.from_url(server.redis_url) as redis:

        def idle() -> bool:
            return not redis.info("persistence")["aof_rewrite_in_progress"]

        eventually(idle)
        redis.bgrewriteaof()
        eventually(idle)


def _memory(server: Server) -> float:
    """Without clients' buffers, which come and go."""
    with Redis.from_url(server.redis_url) as redis:
        info = redis.info("memory")
    return (info["used_memory"] - info["mem_clients_normal"] - info["mem_aof_buffer"]) / 1e6


def _restart(server: Server) -> float:
    server.stop()
    return _seconds(server.start)


def _compared(name: str, unit: str, few: float, many: float) -> Iterator[Figure]:
    yield Figure(f"{name} with {MANY:,} ended games", many, unit)
    yield Figure(f"  against {FEW:,}", many / few, "times", LIMIT)


def measure() -> Iterator[Figure]:
    with serving(archive_after_seconds=0) as small, serving(archive_after_seconds=0) as large:
        servers = small, large
        filled = _fill(small, FEW), _fill(large, MANY)
        yield Figure("A game of Criteria in the archive, on disk", filling.bytes_per_game(large) / 1000, "KB", 3)
        for server in servers:
            _compact(server)
        yield from _compared("Redis's memory", "MB", *map(_memory, servers))
        chores = [_chores(one) for one in filled]
        for name in chores[0]:
            trials = [lambda chore=each[name]: _seconds(chore) * 1000 for each in chores]
            yield from _compared(name, "ms", *_in_turn(trials, SAMPLES))
        restarts = [lambda server=server: _restart(server) for server in servers]
        yield from _compared("The time to start", "s", *_in_turn(restarts, STARTS))
