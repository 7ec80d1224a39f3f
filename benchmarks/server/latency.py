"""How soon a waiting player hears of a move."""

import json
import random
import socket
import time
from collections.abc import Iterator
from statistics import median, quantiles
from typing import Any

from benchmarks.server.measuring import Figure, processes, serving
from gamenight.server.http import raise_file_limit
from tests.servers import Player, Server, eventually

ANSWERS = 200
WAITERS = 10_000
WAKINGS = 1_000
GAMES_A_PLAYER = 1_000


def greedy_answer() -> Iterator[Figure]:
    """The round trip of `POST .../moves?wait=`, with a pause before each so that the server is idle."""
    times: list[float] = []
    with serving() as server:
        ada = server.player()
        while len(times) < ANSWERS:
            game = ada.create(ada, "greedy")
            while not game["result"]:
                time.sleep(0.05)
                turn, began = game["turn"], time.perf_counter()
                game = ada.play(game, random.choice(game["view"]["legal_moves"]), wait=30).json()
                if game["turn"] > turn + 1:
                    times.append((time.perf_counter() - began) * 1000)
    yield Figure("From a move to greedy's answer, median", median(times), "ms", 15)
    yield Figure("  99th percentile", quantiles(times, n=100)[-1], "ms")


def _request(method: str, path: str, player: Player, body: object = None) -> bytes:
    content = b"" if body is None else json.dumps(body).encode()
    head = f"{method} {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {player.token}\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content


def _answer(connection: socket.socket) -> Any:
    with connection.makefile("rb") as reply:
        head = b"".join(iter(reply.readline, b"\r\n")).lower()
        return json.loads(reply.read(int(head.partition(b"content-length:")[2].split()[0])))


def _connect(server: Server) -> socket.socket:
    return socket.create_connection(("127.0.0.1", server.port))


def idle_waiters() -> Iterator[Figure]:
    """Each waiter long-polls a game of its own. A waking is timed from sending a move until the waiter has read it."""
    raise_file_limit()
    with serving() as server:
        games = []
        for _ in range(WAITERS // GAMES_A_PLAYER):
            player = server.player()
            games += [(player, player.create(player, player)) for _ in range(GAMES_A_PLAYER)]
        waiters = []

        def wait(connection: socket.socket, player: Player, game: Any) -> None:
            connection.sendall(_request("GET", f"/v1/games/{game['id']}?after={game['version']}&wait=60", player))

        for player, game in games:
            waiters.append(connection := _connect(server))
            wait(connection, player, game)
        eventually(lambda: f"gamenight_waiters {WAITERS}.0" in player.get("/metrics").text)
        times, mover = [], _connect(server)
        for number in random.sample(range(WAITERS), WAKINGS):
            (player, game), waiter = games[number], waiters[number]
            move = {"turn": 1, "seat": 0, "move": {"type": "pass"}}
            request = _request("POST", f"/v1/games/{game['id']}/moves", player, move)
            time.sleep(0.01)
            began = time.perf_counter()
            mover.sendall(request)
            game = _answer(waiter)
            times.append((time.perf_counter() - began) * 1000)
            assert game["turn"] == _answer(mover)["turn"] == 2
            wait(waiter, player, game)
        memory = max(process.memory_info().rss for process, role in processes(server).items() if role == "API")
        for connection in (mover, *waiters):
            connection.close()
    yield Figure(f"Waking one of {WAITERS:,} idle waiters, median", median(times), "ms")
    yield Figure("  99th percentile", quantiles(times, n=100)[-1], "ms", 10)
    yield Figure("  the API process", memory / 1e6, "MB", 400)
