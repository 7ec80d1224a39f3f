"""Server CPU for a move, beside boardgame.io. Each server has one core and its clients another, turn and turn about."""

import json
import multiprocessing
import os
import random
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from statistics import median

from redis import Redis

from benchmarks.server.measuring import CLIENT_CORE, Figure, cpu_seconds, pin, serving
from gamenight_client import Client, Context, Runner
from gamenight_client.generated.models import Game
from tests.servers import Server, eventually

PEER = Path(__file__).parents[1] / "boardgameio/bench.js"
ROUNDS = 5
AT_ONCE = 50
GAMES = 400
GAMES_ALONE = 40

Play = Callable[[Client, str | None, int], int]
"""Plays that many games, creating them if it is given a rival's name. Gives the moves that were made in all."""


def through_a_runner(client: Client, rival: str | None, games: int) -> int:
    created = ended = moves = 0

    def create() -> None:
        nonlocal created
        if rival and created < games:
            created += 1
            client.create_game("criteria", [{"player": "me"}, {"player": rival}])

    def on_end(context: Context) -> None:
        nonlocal ended, moves
        ended, moves = ended + 1, moves + context.turn - 1
        create()
        if ended == games:
            runner.stop()

    runner = Runner(client, lambda view: random.choice(view.legal_moves), on_end=on_end, accept=lambda game: True)
    for _ in range(AT_ONCE):
        create()
    runner.run()
    return moves


def one_request_a_move(client: Client, rival: str | None, games: int) -> int:
    moves = 0
    for _ in range(games):
        game = _invite(client, rival) if rival else _accept(client)
        while not game.ended_at:
            if game.seat in game.to_move and game.view:
                game = client.move(game, random.choice(game.view.legal_moves), wait=30)
            else:
                game = client.game(game.id, after=game.version, wait=30)
        moves += game.turn - 1
    return moves


def _invite(client: Client, rival: str) -> Game:
    return client.create_game("criteria", [{"player": "me"}, {"player": rival}])


def _accept(client: Client) -> Game:
    while not (invitations := client.request("GET", "/v1/turns", wait=30)["invitations"]):
        pass
    return client.take_seat(invitations[0]["id"])


def _side(play: Play, url: str, token: str, rival: str | None, games: int) -> tuple[int, float]:
    os.sched_setaffinity(0, {CLIENT_CORE})
    began = time.process_time()
    with Client(url, token) as client:
        return play(client, rival, games), time.process_time() - began


def per_move(server: Server, pool: ProcessPoolExecutor, play: Play, games: int) -> dict[str, float]:
    """Microseconds of CPU for a move by role, over whole games between two new players."""
    ada, bob = server.player(), server.player()
    before, began = cpu_seconds(server), time.perf_counter()
    sides: list[Future[tuple[int, float]]] = [
        pool.submit(_side, play, server.url, ada.token, bob.name, games),
        pool.submit(_side, play, server.url, bob.token, None, games),
    ]
    (moves, first), (_, second) = (side.result() for side in sides)
    wall = time.perf_counter() - began
    with Redis.from_url(server.redis_url) as store:  # archiving these games is part of their cost
        eventually(lambda: not store.keys("gn:game:*"), 120)
    spent = cpu_seconds(server) - before
    seconds = {"all": spent.total(), "runners": first + second, "wall": wall}
    seconds |= {role: spent[role] for role in ("API", "store", "workers")}
    return {name: amount / moves * 1e6 for name, amount in seconds.items()}


def peer(at_once: int, matches: int) -> float:
    command = ["taskset", "-c", str(CLIENT_CORE), "node", str(PEER), str(at_once), str(matches), "3"]
    rounds = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    return median(float(json.loads(line)["cpuUsPerMove"]) for line in rounds)


def measure() -> Iterator[Figure]:
    runs: dict[str, list[float]] = defaultdict(list)
    # Games are archived a second after they end, so that the wait for that adds little idle CPU to a round.
    with (
        serving(archive_after_seconds=1) as server,
        ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as pool,
    ):
        pin(server)
        per_move(server, pool, through_a_runner, GAMES)
        for _ in range(ROUNDS):
            runs["peer"].append(peer(AT_ONCE, 200))
            for name, amount in per_move(server, pool, through_a_runner, GAMES).items():
                runs[name].append(amount)
            runs["peer alone"].append(peer(1, 30))
            runs["alone"].append(per_move(server, pool, one_request_a_move, GAMES_ALONE)["all"])
    cost = {name: median(amounts) for name, amounts in runs.items()}

    def ratio(ours: str, theirs: str) -> float:
        return median(a / b for a, b in zip(runs[ours], runs[theirs], strict=True))

    yield Figure(f"CPU for a move, {AT_ONCE} games at once: boardgame.io", cost["peer"], "µs")
    yield Figure("  Gamenight", cost["all"], "µs")
    yield from (Figure(f"    {role}", cost[role], "µs") for role in ("API", "store", "workers"))
    yield Figure("  Gamenight against boardgame.io", ratio("all", "peer"), "times", 0.70)
    yield Figure("  the SDK's runners", cost["runners"], "µs")
    yield Figure("  moves played", 1e6 / cost["wall"], "a second")
    yield Figure("  moves that one core of the store would carry", 1e6 / cost["store"], "a second")
    yield Figure("CPU for a move, one game at a time: boardgame.io", cost["peer alone"], "µs")
    yield Figure("  Gamenight", cost["alone"], "µs")
    yield Figure("  Gamenight against boardgame.io", ratio("alone", "peer alone"), "times", 3.5)
    yield Figure(f"  Gamenight against boardgame.io at {AT_ONCE} games", ratio("alone", "peer"), "times", 4)
