"""The worker processes of one host. Each kind of work has its own, so that none queues behind another."""

import logging
import os
import threading
import time
from collections.abc import Callable
from functools import partial
from types import FrameType

from redis.exceptions import RedisError
from rq import Queue, SimpleWorker
from rq.cron import CronJob, CronScheduler
from rq.serializers import JSONSerializer
from rq.utils import now

from service.store import queues
from service.store.connection import connect
from service.workers import jobs

SWEEP_QUEUE = "sweep"
STOP_SECONDS = 3

log = logging.getLogger(__name__)


def processes(redis_url: str, bot_workers: int) -> dict[str, Callable[[], None]]:
    """What each process runs, by name."""
    work = partial(_run, _work, redis_url)
    return {
        "cron": partial(_run, _cron, redis_url),
        "clocks": partial(work, [SWEEP_QUEUE, queues.CLOCKS.name, queues.IDLE.name]),
        "tournaments": partial(work, [queues.PAIRINGS.name, queues.STANDINGS.name, queues.ENDED_TOURNAMENTS.name], 5),
        "results": partial(work, [queues.RESULTS.name, queues.TOURNAMENTS.name, queues.RETENTION.name]),
        **{
            f"{queue.name} {number}": partial(work, [queue.name], niceness)
            for queue, niceness in ((queues.BOTS, 0), (queues.SEARCH, 2), (queues.EXHIBITIONS, 5))
            for number in range(1, bot_workers + 1)
        },
    }


class _Worker(SimpleWorker):
    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        """RQ cannot stop while the store is away. Any job may be cut short, so after a moment the process just ends."""
        jobs.stopping.set()
        last_resort = threading.Timer(STOP_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()
        super().request_stop(signum, frame)  # type: ignore[no-untyped-call]


def _work(redis_url: str, queues: list[str], niceness: int = 0) -> None:
    os.nice(niceness)
    worker = _Worker(queues, connection=connect(redis_url, 30), serializer=JSONSerializer, worker_ttl=20)
    worker.max_connection_wait_time = 1.0
    worker.work(logging_level="WARNING")


class _JsonCron(CronScheduler):
    """RQ's scheduler always pickles its jobs, and our workers read only JSON."""

    def enqueue_jobs(self) -> list[CronJob]:
        due = [job for job in self.get_jobs() if job.should_run()]
        for job in due:
            Queue(job.queue_name, self.connection, serializer=JSONSerializer).enqueue(job.func_name, **job.job_options)
            job.set_enqueue_time(now())
        return due


def _cron(redis_url: str) -> None:
    cron = _JsonCron(connect(redis_url), logging_level="WARNING")
    cron.register(jobs.sweep, SWEEP_QUEUE, interval=1, ttl=5, result_ttl=0, failure_ttl=60)
    cron.start()  # type: ignore[no-untyped-call]


def _run(loop: Callable[..., object], *arguments: object) -> None:
    """If the store goes away the process ends quietly, and its supervisor starts another."""
    try:
        loop(*arguments)
    except RedisError as error:
        log.warning("The store is unavailable: %s", error)
        time.sleep(0.5)
