"""The three processes that a machine needs to host bots."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from service.store import queues
from service.store.queues import WorkQueue
from service.workers import jobs
from service.workers.hosting.builder import Builder, await_sandbox
from service.workers.hosting.host import host
from service.workers.processes import work_through

_BUILD_NICENESS = 2
_LADDER_NICENESS = 15
"""A bot inherits its worker's niceness, so ladder games get only the CPU time that other games leave."""


def hosting_processes(redis_url: str, bot_workers: int, scratch: Path) -> dict[str, Callable[[], None]]:
    """What each process runs, by name. Bots' files are unpacked in `scratch`."""
    # A bot may sleep instead of thinking, so there are more threads than cores. Ladders are in no hurry.
    return {
        "builds": partial(_build, redis_url, scratch / "builds"),
        "hosting": partial(_host, queues.HOSTING, scratch / "games", 4 * bot_workers, 0),
        "ladder hosting": partial(_host, queues.LADDER_HOSTING, scratch / "ladders", 2 * bot_workers, _LADDER_NICENESS),
    }


def _build(redis_url: str, scratch: Path) -> None:
    os.nice(_BUILD_NICENESS)
    builder = Builder(await_sandbox(jobs.backend().store, scratch), scratch)
    jobs.HANDLERS[queues.BUILDS] = builder.build_versions
    work_through(redis_url, [queues.BUILDS.name])


def _host(queue: WorkQueue, scratch: Path, threads: int, niceness: int) -> None:
    os.nice(niceness)
    host(jobs.backend(), queue, scratch, threads)
