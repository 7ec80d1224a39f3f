"""The two jobs. Neither names a game: the due index says what is to be done, so every job is safe to run twice."""

import threading
import time
from collections.abc import Callable, Sequence
from functools import cache

from service.actions import results, upkeep
from service.actions.backend import Backend
from service.settings import Settings
from service.store import queues
from service.store.queues import WorkQueue

HANDLERS: dict[WorkQueue, Callable[[Backend, Sequence[str]], None]] = {
    queues.CLOCKS: upkeep.call_time,
    queues.IDLE: upkeep.expire_idle,
    queues.RETENTION: upkeep.forget_games,
    queues.BOTS: upkeep.house_turns(queues.BOTS),
    queues.SEARCH: upkeep.house_turns(queues.SEARCH),
    queues.EXHIBITIONS: upkeep.house_turns(queues.EXHIBITIONS),
    queues.RESULTS: results.take_results,
    queues.TOURNAMENTS: results.take_steps,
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


def _age(queue: WorkQueue) -> int:
    return queues.age(queue, _backend().settings)


def work(queue_name: str) -> None:
    """Work through a lane until nothing is due. After a while it hands over to a new job."""
    store, queue = _backend().store, next(queue for queue in HANDLERS if queue.name == queue_name)
    store.answer_bell(queue)
    if queue.keeps_listener:
        _attend(queue)
    else:
        _drain(queue, time.monotonic() + JOB_SECONDS)
    if store.is_due(queue, _age(queue)):
        store.enqueue(queue)


def _drain(queue: WorkQueue, until: float) -> None:
    backend = _backend()
    while time.monotonic() < until and not stopping.is_set() and (ids := backend.store.claim(queue, _age(queue))):
        if len(ids) == queue.batch and backend.store.is_due(queue, _age(queue)):
            backend.store.enqueue(queue)  # for another worker to join in
        HANDLERS[queue](backend, ids)


def _attend(queue: WorkQueue) -> None:
    """Enqueueing and starting a job takes longer than a quick bot's move does, so one job serves many."""
    until = time.monotonic() + ATTEND_SECONDS
    with _backend().store.redis.pubsub() as bell:
        bell.subscribe(queue.bell)
        while time.monotonic() < until and not stopping.is_set():
            bell.get_message(timeout=0.5)
            while bell.get_message():
                pass
            _drain(queue, until)


def sweep() -> None:
    """Enqueue a job for each lane in which something is overdue."""
    store = _backend().store
    for queue in HANDLERS:
        if store.is_due(queue, _age(queue)):
            store.enqueue(queue)
