"""Real servers for tests: `gamenight` processes on loopback, and a plain HTTP client for them."""

import itertools
import os
import re
import signal
import subprocess
import sys
import time
import uuid
from pathlib import Path

import httpx
import psutil

from gamenight_client import Client
from service.settings import Settings
from service.store.embedded import DataFolder

GAMENIGHT = [sys.executable, "-m", "gamenight"]
_COUNTED = (
    "_per_hour",
    "_per_minute",
    "_games",
    "_tournaments",
    "_tokens",
    "_bots",
    "_clubs",
    "_ladders",
    "_competitions",
)
ROOMY = {name: 10**6 for name in Settings.__struct_fields__ if name.startswith("max_") and name.endswith(_COUNTED)}
"""Settings that lift every limit on how many things one caller may make, for tests that make them by the hundred."""
_logs = itertools.count()


def eventually(check, seconds=30):
    """What `check` gives once that is true."""
    give_up = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < give_up, f"still not so after {seconds} s"
        time.sleep(0.05)
    return answer


class Player(httpx.Client):
    """An HTTP client with a `name` and a `token`, or an anonymous one."""

    def __init__(self, url, token=None, name=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(base_url=url, headers=headers, timeout=60, verify=False, trust_env=False)
        self.name, self.token = name, token

    def ok(self, method, path, body=None, **query):
        """The JSON of a request that must succeed."""
        answer = self.request(method, path, json=body, params=query)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def create(self, *seats, ruleset="criteria", **terms):
        """A game. A seat is a Player, the name of a house bot, or its JSON."""
        named = [
            {"player": s.name} if isinstance(s, Player) else {"house": s} if isinstance(s, str) else s for s in seats
        ]
        return self.ok("POST", "/v1/games", {"ruleset": ruleset, "seats": named, **terms})

    def start(self, *seats, **terms):
        """A game that every invited Player has accepted, as its creator sees it."""
        game = self.create(*seats, **terms)
        for seat in seats:
            if isinstance(seat, Player) and seat is not self:
                seat.ok("POST", f"/v1/games/{game['id']}/seats")
        return self.read(game)

    def read(self, game, part="", **query):
        return self.ok("GET", f"/v1/games/{game['id']}{part}", **query)

    def play(self, game, move=None, **query):
        """The response to a move for the turn and seat that `game` shows; by default its first legal move."""
        body = {"turn": game["turn"], "seat": game["seat"], "move": move or game["view"]["legal_moves"][0]}
        return self.post(f"/v1/games/{game['id']}/moves", json=body, params=query)

    def finish(self, game):
        """Play first legal moves against house bots until the game is over."""
        while game["status"] == "active":
            if game["seat"] in game["to_move"]:
                game = self.play(game, wait=30).raise_for_status().json()
            else:
                game = self.read(game, after=game["version"], wait=30)
        return game

    def sdk(self):
        return Client(str(self.base_url), self.token or "")


class Server:
    """One `gamenight serve`, `api` or `worker`. `settings` become GAMENIGHT_* variables.

    It hosts no bots unless `hosting` says so, which saves testing the sandbox at every start.
    """

    def __init__(self, folder, role="serve", *, port=0, command=GAMENIGHT, **settings):
        self.folder, self.role, self.port, self.command = Path(folder), role, port, command
        self.redis_url = settings.get("redis_url") or DataFolder(self.folder / "data").url
        in_folder = "" if settings.get("redis_url") else DataFolder(self.folder / "data").archive_url
        self.archive_url = settings.get("archive_url") or in_folder
        self.stores = {"redis_url": self.redis_url, "archive_url": self.archive_url}
        """The settings for another `Server`, or for `Settings`, on the same data."""
        settings = {"data_dir": self.folder / "data", "api_workers": 1, "bot_workers": 1, "hosting": "off", **settings}
        settings.setdefault("webhook_networks", "127.0.0.1")  # where the tests' own receivers listen
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("GAMENIGHT_")}
        self.env |= {f"GAMENIGHT_{name.upper()}": str(value) for name, value in settings.items()}
        self.folder.mkdir(parents=True, exist_ok=True)
        self.process = None

    def start(self):
        """Start it, or start it again on the same port and data."""
        self.log = self.folder / f"{self.role}-{next(_logs)}.log"
        with self.log.open("w") as log:
            env = {**self.env, "GAMENIGHT_PORT": str(self.port)}
            self.process = subprocess.Popen(
                [*self.command, self.role], env=env, stdout=log, stderr=log, cwd=self.folder
            )
        eventually(lambda: "Ctrl-C stops it" in self.output() or self.process.poll() is not None, 120)
        assert self.process.poll() is None, self.output()
        if found := re.search(r"ready at (http://\S+:(\d+))", self.output()):
            self.url, self.port = found[1], int(found[2])
        return self

    def output(self):
        return self.log.read_text()

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def stop(self, how=signal.SIGTERM):
        """Signal it, and wait until none of its processes is left."""
        if self.process.poll() is None:
            children = self.children()
            self.process.send_signal(how)
            self.process.wait(60)
            eventually(lambda: not any(map(is_running, children)))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def anonymous(self):
        return Player(self.url)

    def player(self, name=None):
        """A new player, by default with a name that no other test has."""
        with self.anonymous() as nobody:
            made = nobody.ok("POST", "/v1/players", {"name": name or f"p-{uuid.uuid4().hex[:10]}"})
        return Player(self.url, made["token"], made["name"])

    def operator(self):
        return Player(self.url, (self.folder / "data/operator-token").read_text().strip())


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def refusal(response):
    """The status and code of a problem."""
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    assert response.json()["status"] == response.status_code
    return response.status_code, response.json()["code"]
