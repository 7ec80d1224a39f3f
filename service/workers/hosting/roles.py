"""The three processes that a machine needs to host bots."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from service.store import queues
from service.workers import jobs
from service.workers.hosting.builder import Builder, await_sandbox
from service.workers.hosting.host import Capacity, host
from service.workers.processes import work_through

_BUILD_NICENESS = 2
_LADDER_NICENESS = 15
"""A bot inherits its worker's niceness, so ladder games get only the CPU time that other games leave."""


def hosting_processes(redis_url: str, bot_workers: int, scratch: Path) -> dict[str, Callable[[], None]]:
    """What each process runs, by name. Bots' files are unpacked in `scratch`."""
    return {
        "builds": partial(_build, redis_url, scratch / "builds"),
        "hosting": partial(_host_games, scratch / "games", bot_workers),
        "ladder hosting": partial(_host_ladders, scratch / "ladders", bot_workers),
    }


def _build(redis_url: str, scratch: Path) -> None:
    os.nice(_BUILD_NICENESS)
    builder = Builder(await_sandbox(jobs.backend().store, scratch), scratch)
    jobs.HANDLERS[queues.BUILDS] = builder.build_versions
    work_through(redis_url, [queues.BUILDS.name])


def _host_games(scratch: Path, bot_workers: int) -> None:
    backend = jobs.backend()
    # A bot may sleep instead of thinking, so there are more threads than cores.
    capacity = Capacity(threads=4 * bot_workers, processes=backend.settings.bot_processes, idle_seconds=3)
    host(backend, queues.HOSTING, scratch, capacity)


def _host_ladders(scratch: Path, bot_workers: int) -> None:
    os.nice(_LADDER_NICENESS)
    backend = jobs.backend()
    # A ladder is in no hurry, but comes back to its bots, and starting one again costs as much as ten quick games.
    capacity = Capacity(threads=2 * bot_workers, processes=2 * backend.settings.bot_processes, idle_seconds=20)
    host(backend, queues.LADDER_HOSTING, scratch, capacity)
