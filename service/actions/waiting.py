"""Long-polls and streams, for anything that has a topic on which commits wake its waiters."""

import time
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct

from service.actions.backend import Backend
from service.actions.callers import Caller

T = TypeVar("T")

HEARTBEAT_SECONDS = 15
STREAM_SECONDS = 3600
"""A stream ends after this, so that its token is checked again when the client resumes."""


def long_poll(
    backend: Backend, caller: Caller, topic: str, wait: float, read: Callable[[], T], has_news: Callable[[T], bool]
) -> T:
    """Call `read` each time the topic is woken, until its answer has news or `wait` seconds are over."""
    until = backend.deadline(wait)
    with backend.waiters.watch(topic, caller.key) as watch:
        waiting = wait > 0
        while True:
            found = read()
            if has_news(found) or not waiting:
                return found
            del found  # free it while waiting, since there may be thousands of waiters
            waiting = watch.wait(until)  # when time is up, read once more so that the answer's times are fresh


class Update(Struct, Generic[T], frozen=True):
    """One reading of a numbered log, from some event on."""

    content: T
    """What to send."""
    reached: int
    """The number of the last event read."""
    latest: int
    """The number of the last event in the log."""
    over: bool
    """Whether the log is complete."""


def follow(
    backend: Backend, caller: Caller, topic: str, after: int, read: Callable[[int], Update[T]]
) -> Iterator[T | None] | None:
    """A stream of what `read` finds after the event numbered `after`, with None for each heartbeat.

    A refusal is raised at once, not by the iterator. There is no iterator if a complete log has nothing more.
    """
    first = read(after)
    if first.over and after == first.latest:
        return None
    backend.waiters.require_room(caller.key)
    return _stream(backend, caller, topic, after, read)


def _stream(
    backend: Backend, caller: Caller, topic: str, after: int, read: Callable[[int], Update[T]]
) -> Iterator[T | None]:
    end, is_first = time.monotonic() + STREAM_SECONDS, True
    with backend.waiters.watch(topic, caller.key) as watch:
        while time.monotonic() < end and not backend.waiters.closed:
            update = read(after)
            if is_first or update.reached > after:
                yield update.content
            after, is_first = update.reached, False
            if after < update.latest:
                continue
            if update.over:
                return
            del update  # free it while waiting
            if not watch.wait(time.monotonic() + HEARTBEAT_SECONDS):
                yield None
