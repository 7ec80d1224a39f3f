"""The two jobs. Neither names a game: the due index says what is to be done, so every job is safe to run twice."""

import threading
import time
from collections.abc import Callable, Sequence
from functools import cache

from service.actions import results, upkeep
from service.actions.backend import Backend
from service.settings import Settings
from service.store import lanes
from service.store.lanes import Lane

HANDLERS: dict[Lane, Callable[[Backend, Sequence[str]], None]] = {
    lanes.CLOCKS: upkeep.call_time,
    lanes.IDLE: upkeep.expire_idle,
    lanes.RETENTION: upkeep.forget_games,
    lanes.BOTS: upkeep.house_turns(lanes.BOTS),
    lanes.SEARCH: upkeep.house_turns(lanes.SEARCH),
    lanes.EXHIBITIONS: upkeep.house_turns(lanes.EXHIBITIONS),
    lanes.RESULTS: results.take_results,
    lanes.TOURNAMENTS: results.take_steps,
}
"""What is done with a batch of ids from each lane. A handler's commit must remove or reschedule each id."""

JOB_SECONDS = 1
"""The lanes that share a worker take turns this often."""
ATTEND_SECONDS = 120

stopping = threading.Event()
"""The worker has been asked to stop, and waits for its job to end."""


@cache
def _backend() -> Backend:
    return Backend(Settings.from_environment())


def _age(lane: Lane) -> int:
    return lanes.age(lane, _backend().settings)


def work(lane_name: str) -> None:
    """Work through a lane until nothing is due. After a while it hands over to a new job."""
    store, lane = _backend().store, next(lane for lane in HANDLERS if lane.name == lane_name)
    store.answer_bell(lane)
    if lane.attended:
        _attend(lane)
    else:
        _drain(lane, time.monotonic() + JOB_SECONDS)
    if store.is_due(lane, _age(lane)):
        store.enqueue(lane)


def _drain(lane: Lane, until: float) -> None:
    backend = _backend()
    while time.monotonic() < until and not stopping.is_set() and (ids := backend.store.claim(lane, _age(lane))):
        if len(ids) == lane.batch and backend.store.is_due(lane, _age(lane)):
            backend.store.enqueue(lane)  # for another worker to join in
        HANDLERS[lane](backend, ids)


def _attend(lane: Lane) -> None:
    """Enqueueing and starting a job takes longer than a quick bot's move does, so one job serves many."""
    until = time.monotonic() + ATTEND_SECONDS
    with _backend().store.redis.pubsub() as bell:
        bell.subscribe(lane.bell)
        while time.monotonic() < until and not stopping.is_set():
            bell.get_message(timeout=0.5)
            while bell.get_message():
                pass
            _drain(lane, until)


def sweep() -> None:
    """Enqueue a job for each lane in which something is overdue."""
    store = _backend().store
    for lane in HANDLERS:
        if store.is_due(lane, _age(lane)):
            store.enqueue(lane)
