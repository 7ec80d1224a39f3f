"""What a bot is given besides its view."""

import time
from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from typing import Any

from gamenight_client.generated.models import Game, Result
from gamenight_client.wire import parse_event

_LOG_CHARACTERS = 4000
"""The end of a turn's log that is kept. The server would keep no more."""


class Context:
    """One seat in one game. `data` is the game's JSON as that seat sees it, and `speak` sends its table talk."""

    def __init__(
        self,
        data: dict[str, Any],
        memory: dict[str, Any],
        speak: Callable[["Context", str, str | int], object],
        countdown: Callable[[], float | None] | None = None,
    ) -> None:
        self.data = data
        self._speak = speak
        self._countdown = countdown
        """Gives the time left where the limit is not the game's clock, as for a hosted bot."""
        self._received = time.monotonic()
        self.game_id: str = data["id"]
        self.seat: int = data["seat"]
        self.turn: int = data["turn"]
        self.memory = memory
        """Yours to fill. It belongs to this seat, and lasts as long as the game."""
        self.logged = ""
        """What `log` was given in this turn."""
        self.fault: str | None = None
        """Why the bot failed in this turn, such as `exception`. The runner then sends a fallback move."""

    @cached_property
    def game(self) -> Game:
        return Game.from_dict(self.data)

    @cached_property
    def events(self) -> list[Any]:
        """What has happened from this seat's last move on."""
        return [parse_event(event) for event in self.data["events"] or ()]

    @property
    def seconds_left(self) -> float | None:
        """Until this seat's time runs out, bank included. None without a clock."""
        if self._countdown:
            return self._countdown()
        if not (deadline := self.data["seats"][self.seat]["deadline"]):
            return None
        allowed = datetime.fromisoformat(deadline) - datetime.fromisoformat(self.data["server_time"])
        return allowed.total_seconds() - (time.monotonic() - self._received)

    @property
    def result(self) -> Result | None:
        """Once the game has finished."""
        return self.data["result"] and Result.from_dict(self.data["result"])

    def log(self, *values: object) -> None:
        """Like `print`, to this turn's log on the server. Only you can read it, with `gamenight games logs`."""
        self.logged = f"{self.logged}{' '.join(map(str, values))}\n"[-_LOG_CHARACTERS:]

    def say(self, text: str, to: str | int = "all") -> None:
        """Talk to `all`, to your `side` or to one seat."""
        self._speak(self, text, to)
