"""Hosted bots: the CPU of a move, the time from an upload to a game, a busy machine, and a big tournament."""

import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, suppress
from statistics import median

import psutil
from redis import Redis

from benchmarks.server.measuring import Figure, cpu_seconds, pin, serving
from benchmarks.server.moves import GAMES, ROUNDS, per_move, through_a_runner
from service.domain.games import find_box
from tests.hosting.helpers import ended, hosted_bot, program
from tests.servers import GAMENIGHT, Player, Server, eventually
from tests.tournaments.served import Cup

RANDOM_BOT = "import random\nRULESET = 'criteria'\ndef choose(view):\n    return random.choice(view.legal_moves)\n"
"""The `choose` that `through_a_runner` plays remotely."""
ALLOWANCE_SECONDS = 0.025
OVERLOAD = 4
LONGEST_OVERLOAD_SECONDS = 600


def _hosted_move(server: Server, owner: Player, seats: list[dict[str, str]], games: int) -> float:
    """Microseconds of CPU for a move, in all of the server's and the bots' processes and in the games' creator."""
    # A game that waits for a person keeps both bots' processes alive, so that their CPU time can be read afterwards.
    waiting = owner.create(*seats, owner)
    eventually(lambda: owner.read(waiting)["to_move"] == [2])
    before, own_before = cpu_seconds(server), time.process_time()
    with owner.sdk() as client:
        ids = [client.create_game("criteria", seats).id for _ in range(games)]
    own = time.process_time() - own_before
    with Redis.from_url(server.redis_url) as store:  # archiving the games and their logs is part of their cost
        eventually(lambda: len(store.keys("gn:game:*")) == 1 and len(store.keys("gn:bot-log:*")) <= 1, 120)
    spent = (cpu_seconds(server) - before).total() + own
    server.operator().ok("DELETE", f"/v1/games/{waiting['id']}")
    return spent / sum(owner.read({"id": id})["turn"] - 1 for id in ids) * 1e6


def move_cost(games: int = GAMES, rounds: int = ROUNDS) -> Iterator[Figure]:
    remote, hosted = [], []
    settings = {"hosting": "everyone", "archive_after_seconds": 0}
    with serving(**settings) as server, ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as pool:
        owner = server.player()
        seats = [{"player": hosted_bot(owner, RANDOM_BOT)} for _ in range(2)]
        eventually(lambda: not _running_bots(server))
        pin(server)
        for _ in range(rounds):
            cost = per_move(server, pool, through_a_runner, games)
            remote.append(cost["all"] + cost["runners"])
            hosted.append(_hosted_move(server, owner, seats, games))
            eventually(lambda: not _running_bots(server))
    yield Figure("CPU for a move by the SDK's runners, with the server", median(remote), "µs")
    yield Figure("  by hosted bots, with the server", median(hosted), "µs")
    yield Figure("  hosted against remote", median(a / b for a, b in zip(hosted, remote, strict=True)), "times", 1)


def first_game() -> Iterator[Figure]:
    """The whole command, which ends once the trial game has finished. Each upload differs, so each is built."""
    seconds = []
    with serving(hosting="everyone") as server:
        owner, path = server.player(), server.folder / "bot.py"
        eventually(lambda: owner.ok("GET", "/v1/hosting")["languages"])
        for number in range(5):
            path.write_text(f"{find_box('criteria').read_starter()}# {number}\n")
            command = [*GAMENIGHT, "bot", "submit", path, "--name", f"bot {number}", "--url", server.url]
            began = time.perf_counter()
            subprocess.run(command, env=server.env | {"GAMENIGHT_TOKEN": owner.token}, check=True, capture_output=True)
            seconds.append(time.perf_counter() - began)
    yield Figure("From `bot submit` of the Python starter to its finished game", median(seconds), "s", 5)
    yield Figure("  the first on a new server", seconds[0], "s", 5)


def overload(turns: int = 1000) -> Iterator[Figure]:
    """Busy loops keep every core overloaded while bots think for 80 % of their allowance in every turn."""
    think = f"end = time.process_time() + {0.8 * ALLOWANCE_SECONDS}\n    while time.process_time() < end: pass"
    spin = f"import time\nend = time.time() + {LONGEST_OVERLOAD_SECONDS}\nwhile time.time() < end: pass"
    played = []
    with serving(hosting="everyone", turn_cpu_seconds=ALLOWANCE_SECONDS) as server, ExitStack() as loops:
        owner = server.player()
        bots = [{"player": hosted_bot(owner, f"import time\n{program(think)}")} for _ in range(2)]
        for _ in range(OVERLOAD * len(os.sched_getaffinity(0))):
            loops.callback(loops.enter_context(subprocess.Popen([sys.executable, "-c", spin])).kill)
        began = time.perf_counter()
        while len(played) < turns:
            for game in [owner.create(bot, bot) for bot in bots]:
                played += owner.read(ended(owner, game, 120), "/logs")["items"]
        wall = time.perf_counter() - began
    yield Figure(
        f"Faults in {len(played):,} turns at 80 % of the allowance, under overload",
        sum(bool(turn["fault"]) for turn in played),
        "",
        0,
    )
    yield Figure("  CPU time of a turn", median(turn["cpu_seconds"] for turn in played) * 1000, "ms")
    yield Figure("  time on the wall for a turn", wall * len(bots) / len(played) * 1000, "ms")


def _running_bots(server: Server) -> int:
    """Each sandbox has two processes of bubblewrap's."""
    count = 0
    for process in server.children():
        with suppress(psutil.Error):
            count += process.name() == "bwrap"
    return count // 2


def _megabytes(server: Server) -> float:
    """Of all the server's and its bots' processes. A page that they share counts once."""
    total = 0
    for process in [psutil.Process(server.process.pid), *server.children()]:
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 1e6


def swiss(bots: int = 200, rounds: int = 3) -> Iterator[Figure]:
    starter = find_box("criteria").read_starter()
    with serving(hosting="everyone") as server:
        organiser = server.player()
        cup = Cup(organiser, "swiss", rounds=rounds)
        for _ in range(bots):
            with server.player() as owner:
                owner.ok("POST", f"{cup.path}/entrants", {"player": hosted_bot(owner, starter)})
        eventually(lambda: not _running_bots(server))
        idle, began, samples = _megabytes(server), time.perf_counter(), []
        cup.start()
        while cup.read()["status"] != "finished":
            samples.append((_megabytes(server), _running_bots(server)))
            time.sleep(0.25)
        wall = time.perf_counter() - began
        games = [organiser.read({"id": id}) for id in cup.games(limit=1000)]
        time.sleep(6)
        left = _running_bots(server)
    yield Figure(f"A Swiss of {bots} hosted Python starters, {len(games)} games", wall, "s")
    yield Figure("  memory of the server before it", idle, "MB")
    yield Figure("  most memory of the server and its bots", max(memory for memory, _ in samples), "MB", 2000)
    yield Figure("  most bots running at once", max(running for _, running in samples), "", 32)
    yield Figure("  faults", sum(seat["faults"] for game in games for seat in game["seats"]), "", 0)
    yield Figure("  bots running 6 s after it", left, "", 0)
