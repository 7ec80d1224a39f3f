"""The threads on which a bot decides, so that one slow decision does not hold up the other games."""

import math
import threading
import time
from collections.abc import Callable
from typing import Any

from gamenight_client.context import Context

SLOW_SECONDS = 0.2
"""A decision that takes longer no longer keeps the next one from starting, nor finished ones from being sent."""
BATCH = 100

Decision = tuple[Context, Any]


class Deciders:
    """Turns are decided one at a time, the most urgent first, for as long as decisions are quick.

    While every thread is held by a slow decision their number doubles, up to `limit`. `decide` must not raise.
    """

    def __init__(self, decide: Callable[[Context], Any], limit: int) -> None:
        self._decide = decide
        self._limit = limit
        self._changed = threading.Condition()
        self._queue: list[Context] = []
        """The turns that wait for a thread. The most urgent comes last."""
        self._began: dict[Context, float] = {}
        """The turns that are being decided, and when each was begun."""
        self._threads = 0
        self._decided: list[Decision] = []

    @property
    def queued(self) -> bool:
        """Whether `collect` has more to give or to start."""
        return bool(self._decided or (self._queue and self._threads < self._limit))

    @property
    def busy(self) -> bool:
        with self._changed:
            return bool(self._queue or self._began or self._decided)

    def add(self, turns: list[Context]) -> None:
        """Queue turns. A seat's new turn replaces its queued one, and a turn that is under way is not begun again."""
        with self._changed:
            taken = {(turn.game_id, turn.seat, turn.turn) for turn in [*self._began, *(d[0] for d in self._decided)]}
            latest = {(turn.game_id, turn.seat): turn for turn in [*reversed(self._queue), *turns]}
            fresh = [turn for turn in latest.values() if (turn.game_id, turn.seat, turn.turn) not in taken]
            self._queue = sorted(fresh, key=lambda turn: turn.seconds_left or math.inf)[::-1]

    def forget(self, game_id: str) -> None:
        with self._changed:
            self._queue = [turn for turn in self._queue if turn.game_id != game_id]

    def clear(self) -> None:
        with self._changed:
            self._queue.clear()

    def collect(self) -> list[Decision]:
        """Up to a batch of decisions, once all but the slow ones are made or `SLOW_SECONDS` have passed."""
        with self._changed:
            until = time.monotonic() + SLOW_SECONDS
            while True:
                now = time.monotonic()
                quick = [began + SLOW_SECONDS for began in self._began.values() if began + SLOW_SECONDS > now]
                if not quick and self._threads == len(self._began):
                    self._start_threads(min(max(1, self._threads), len(self._queue), self._limit - self._threads))
                if now >= until or not (quick or self._threads > len(self._began)):
                    break
                self._changed.wait(min([until, *quick]) - now)
            batch, self._decided = self._decided[:BATCH], self._decided[BATCH:]
            return batch

    def _start_threads(self, count: int) -> None:
        for _ in range(count):
            self._threads += 1
            threading.Thread(target=self._work, name="choose", daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._queue:
                    self._threads -= 1
                    self._changed.notify()
                    return
                turn = self._queue.pop()
                self._began[turn] = time.monotonic()
            answer = self._decide(turn)
            with self._changed:
                del self._began[turn]
                self._decided.append((turn, answer))
