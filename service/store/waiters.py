"""Long-polls and streams of one process, woken through one subscription.

A wake-up carries no news and may be spurious: a waiter reads the store again. It must be watching before it reads.
"""

import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from gevent.event import Event
from redis.exceptions import RedisError, TimeoutError

from service.domain.errors import TooMany
from service.domain.referee import Referee
from service.settings import Settings
from service.store.store import CHANNEL, EVERYONE, Store


class Watch:
    def __init__(self, waiters: "Waiters", caller: str) -> None:
        self._waiters = waiters
        self._caller = caller
        self.woken = Event()
        self.handed: Referee | None = None

    def wait(self, until: float) -> bool:
        """Wait for news until this `time.monotonic()`. False if there is none, or the process is stopping."""
        waiters, left = self._waiters, until - time.monotonic()
        if left <= 0 or waiters.closed:
            return False
        waiters.require_room(self._caller)
        waiters.by_caller[self._caller] += 1
        waiters.count += 1
        try:
            woken = self.woken.wait(left)
        finally:
            waiters.count -= 1
            waiters.by_caller[self._caller] -= 1
            if not waiters.by_caller[self._caller]:
                del waiters.by_caller[self._caller]
        self.woken.clear()
        return woken and not waiters.closed


class Waiters:
    """For a gevent process, in which nothing else runs between two waits."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._watches: dict[str, set[Watch]] = {}
        self.by_caller: Counter[str] = Counter()
        self.count = 0
        self.closed = False

    def start(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()

    def close(self) -> None:
        """Answer everyone who waits, and let nobody else begin to."""
        self.closed = True
        self._wake(list(self._watches))

    @contextmanager
    def watch(self, topic: str, caller: str) -> Iterator[Watch]:
        watch = Watch(self, caller)
        self._watches.setdefault(topic, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[topic].remove(watch)
            if not self._watches[topic]:
                del self._watches[topic]

    def hand_over(self, topic: str, committed: Referee) -> None:
        """Spare this process's waiters the reading of what it has just committed. The usual wake-up wakes them."""
        for watch in self._watches.get(topic, ()):
            watch.handed = committed

    def require_room(self, caller: str) -> None:
        for count, limit in ((self.by_caller[caller], "max_waiters_per_caller"), (self.count, "max_waiters")):
            if count >= getattr(self._settings, limit):
                detail = f"Too many long-polls and streams are open: the limit is {self._settings.limit(limit)}."
                raise TooMany("too_many_waiters", detail)

    def _wake(self, topics: Iterable[str]) -> None:
        for topic in topics:
            for watch in tuple(self._watches.get(topic, ())):
                watch.woken.set()

    def _listen(self) -> None:
        pool = self._store.redis.connection_pool
        connection = pool.connection_class(**pool.connection_kwargs)
        while not self.closed:
            try:
                connection.connect()  # behind Sentinel, only this asks which store is the primary
                connection.send_command("SUBSCRIBE", CHANNEL)
                while not self.closed:
                    kind, *_, topics = _next_message(connection)
                    if kind == b"subscribe" or topics == EVERYONE:
                        self._wake(list(self._watches))  # wake-ups were lost while there was no subscription
                    elif kind == b"message":
                        self._wake(topics.decode().split())
            except (RedisError, OSError):
                connection.disconnect()
                time.sleep(0.2)


def _next_message(connection: Any) -> Any:
    """A silent store is pinged, and one that is still silent is given up."""
    try:
        return connection.read_response(disconnect_on_error=False)
    except TimeoutError:
        connection.send_command("PING")
        return connection.read_response()
