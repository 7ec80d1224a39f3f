"""The worker processes of one host. Each kind of work has its own, so that none queues behind another."""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from types import FrameType

from redis.exceptions import RedisError
from rq import SimpleWorker
from rq.serializers import JSONSerializer
from rq.worker import WorkerStatus

from service.store import queues
from service.store.connection import connect, is_full, is_unavailable
from service.store.store import Store
from service.workers import jobs

SWEEP_SECONDS = 1
RETRY_SECONDS = 0.5
STOP_SECONDS = 3
IDLE_STOP_SECONDS = 0.3
"""An idle RQ worker sometimes hangs as it closes its subscription, and has no job to finish."""

log = logging.getLogger(__name__)


def processes(redis_url: str, bot_workers: int) -> dict[str, Callable[[], None]]:
    """What each process runs, by name."""
    work = partial(work_through, redis_url)
    return {
        "sweeper": partial(_sweep, redis_url),
        "clocks": partial(work, [queues.CLOCKS.name, queues.IDLE.name]),
        "tournaments": partial(
            work,
            [queues.PAIRINGS.name, queues.COMPETITIONS.name, queues.STANDINGS.name, queues.ENDED_TOURNAMENTS.name],
            5,
        ),
        "results": partial(
            work,
            [
                queues.RESULTS.name,
                queues.TRIALS.name,
                queues.TOURNAMENTS.name,
                queues.RATINGS.name,
                queues.RETENTION.name,
            ],
        ),
        "ladders": partial(work, [queues.LADDER_VERSIONS.name, queues.LADDER_RESULTS.name, queues.LADDERS.name], 5),
        "ladder bots": partial(work, [queues.LADDER_BOTS.name], 5),
        "webhooks": partial(work, [queues.ANNOUNCEMENTS.name, queues.WEBHOOKS.name], 5),
        "archiver": partial(
            work, [queues.ARCHIVE.name, queues.ARCHIVE_RETENTION.name, queues.RENAMINGS.name, queues.BOT_LOGS.name]
        ),
        **{
            f"{queue.name} {number}": partial(work, [queue.name], niceness)
            for queue, niceness in ((queues.BOTS, 0), (queues.SEARCH, 2), (queues.EXHIBITIONS, 5))
            for number in range(1, bot_workers + 1)
        },
    }


class _Worker(SimpleWorker):
    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        """Stop after the job in hand, or exit after a moment. RQ cannot stop while the store is away."""
        jobs.stopping.set()
        last_resort = threading.Timer(
            STOP_SECONDS if self.get_state() == WorkerStatus.BUSY else IDLE_STOP_SECONDS, os._exit, [0]
        )
        last_resort.daemon = True
        last_resort.start()
        super().request_stop(signum, frame)  # type: ignore[no-untyped-call]


def work_through(redis_url: str, queue_names: list[str], niceness: int = 0) -> None:
    """Run an RQ worker. It quits if the store refuses its writes, so wait until they are accepted and run another."""
    os.nice(niceness)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or a ladder's fit would take every core
    logging.getLogger("rq.worker").addFilter(_is_not_about_an_outage)
    store = Store(redis_url)
    while not jobs.stopping.is_set():
        try:
            store.check_writable()
            _run_worker(redis_url, queue_names)
        except RedisError as error:
            if not is_unavailable(error):
                raise
        jobs.stopping.wait(RETRY_SECONDS)


def _run_worker(redis_url: str, queue_names: list[str]) -> None:
    worker = _Worker(queue_names, connection=connect(redis_url, 30), serializer=JSONSerializer, worker_ttl=20)
    worker.max_connection_wait_time = 1.0
    try:
        worker.work(logging_level="WARNING")
    finally:
        # RQ leaves its signal handlers behind, and its subscription too if it could not record its end.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)
        if worker.pubsub_thread:
            worker.pubsub_thread.stop()


def _is_not_about_an_outage(record: logging.LogRecord) -> bool:
    """Drop RQ's tracebacks for a store that is down or full. The sweeper logs the cause once for the whole host."""
    error = record.exc_info[1] if record.exc_info else sys.exception()
    return error is None or not is_unavailable(error)


def _sweep(redis_url: str) -> None:
    """Each second, enqueue jobs for whatever is overdue. While the store is full, free space instead."""
    store, failing = Store(redis_url), False
    while True:
        try:
            store.check_writable()
            jobs.sweep()
            failing = False
        except RedisError as error:
            if not failing:
                log.warning("Workers wait, because the store is %s: %s", "full" if is_full(error) else "away", error)
            failing = True
            if is_full(error):
                jobs.free_space()
        time.sleep(SWEEP_SECONDS)
