"""The runner's unfinished games, and how long their clocks let it wait for the server."""

import math
import time
from collections.abc import Iterator
from typing import Any

LONGEST_WAIT = 10.0
SHORTEST_WAIT = 0.5
SHORTEST_TIMEOUT = 1.0
"""Below this, a server that is only busy would be taken for a silent one."""
CLOCK_REMEMBERED_SECONDS = 600
"""How long an ended game's clock still counts. The next game may begin unannounced, and often has the same clock."""


def wait_and_timeout(seconds_allowed: float) -> tuple[float, float]:
    """How long to ask the server to hold a request, and how much longer its answer may take.

    A connection that goes silent is noticed only when both have passed. Each is a quarter of the time allowed for a
    move, which leaves half of it to ask again, decide and send the move.
    """
    quarter = round(min(seconds_allowed / 4, LONGEST_WAIT), 2)
    return max(quarter, SHORTEST_WAIT), max(quarter, SHORTEST_TIMEOUT)


class GamesInHand:
    """The games that the player has joined and that have not ended, as far as the runner has heard of them."""

    def __init__(self) -> None:
        self._seconds_allowed: dict[str, float] = {}
        """For each game, the time that the next move may take, bank included."""
        self._rated: set[str] = set()
        self._ended_clocks: dict[float, float] = {}
        """For the `move_seconds` of ended games, the time until which it counts."""

    def __len__(self) -> int:
        return len(self._seconds_allowed)

    def __iter__(self) -> Iterator[str]:
        return iter(self._seconds_allowed)

    @property
    def rated_count(self) -> int:
        return len(self._rated)

    def add(self, game: dict[str, Any]) -> None:
        """Add a game from its JSON, or bring it up to date."""
        seconds = math.inf
        if clock := game["clock"]:
            banks = [game["seats"][seat]["bank_seconds"] or 0 for seat in game["my_seats"]]
            seconds = clock["move_seconds"] + min(banks, default=0)
        self._seconds_allowed[game["id"]] = seconds
        if game["rated"]:
            self._rated.add(game["id"])

    def remove(self, id: str) -> None:
        self._seconds_allowed.pop(id, None)
        self._rated.discard(id)

    def end(self, game: dict[str, Any]) -> None:
        self.remove(game["id"])
        if game["clock"]:
            self._ended_clocks[game["clock"]["move_seconds"]] = time.monotonic() + CLOCK_REMEMBERED_SECONDS

    def shortest_clock(self) -> float:
        """The least time that a move may take in any of the games. Infinite if none has a clock."""
        now = time.monotonic()
        remembered = [seconds for seconds, until in self._ended_clocks.items() if until > now]
        return min([*self._seconds_allowed.values(), *remembered], default=math.inf)
