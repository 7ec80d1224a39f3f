"""Spreading deals over processes. They come back in order, so the number of processes never changes a result."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, redirect_stdout
from itertools import islice

from gamenight.arena.deals import Meeting, play_meeting
from gamenight.arena.entrants import Entrant, load_entrant
from gamenight.arena.terms import ContestTerms, Group
from gamenight.programs.local import kill_all_bots

BATCH_SECONDS = 0.1
Fixture = tuple[int, Group]
"""A deal's number, and the bots that play it."""


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def meetings(terms: ContestTerms, deals: int, jobs: int) -> Generator[Meeting, None, None]:
    """Every group of bots on the first deal, then on the second, and so on. With no `jobs`, in this process."""
    fixtures = ((deal, group) for deal in range(1, deals + 1) for group in terms.groups)
    if jobs == 0:
        yield from _play_here(terms, fixtures)
    else:
        yield from _play_in_workers(terms, fixtures, jobs)


def _play_here(terms: ContestTerms, fixtures: Iterable[Fixture]) -> Iterator[Meeting]:
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(sys.stderr))  # what a bot prints must not get into the results
        entrants = []
        for bot in terms.bots:
            entrants.append(load_entrant(terms.table.ruleset, bot, terms.limits, in_process=True))
            stack.callback(entrants[-1].close)
        for deal, group in fixtures:
            yield play_meeting(terms, entrants, deal, group)


def _play_in_workers(terms: ContestTerms, fixtures: Iterator[Fixture], jobs: int) -> Iterator[Meeting]:
    # A bot that walks through a set of strings must meet them in the same order in every run.
    hash_seed, os.environ["PYTHONHASHSEED"] = os.environ.get("PYTHONHASHSEED"), "0"
    other_children = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_set_up_worker)
    running: deque[Future[tuple[Sequence[Meeting], float]]] = deque()
    size = 1
    try:
        while True:
            while len(running) < 4 * jobs and (batch := list(islice(fixtures, size))):
                running.append(pool.submit(_play_batch, terms, batch))
            if not running:
                return
            played, seconds = running.popleft().result()
            # Batches grow until one takes about BATCH_SECONDS, so that sending them costs little.
            size = max(1, min(2 * size, int(len(played) * BATCH_SECONDS / max(seconds, 1e-6))))
            yield from played
    finally:
        # The executor would wait for deals that are under way, however long a bot thinks.
        for worker in set(multiprocessing.active_children()) - other_children:
            worker.terminate()
        pool.shutdown(cancel_futures=True)
        if hash_seed is None:
            del os.environ["PYTHONHASHSEED"]
        else:
            os.environ["PYTHONHASHSEED"] = hash_seed


def _set_up_worker() -> None:
    """Leave Ctrl-C to the parent. Exit, along with the bots, when the parent says so or is killed."""

    def stop(*_: object) -> None:
        kill_all_bots()
        os._exit(1)

    def stop_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            stop()

    sys.stdout = sys.stderr  # what a game's own code prints must not get into the results
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, stop)
    threading.Thread(target=stop_with_the_parent, daemon=True).start()


_workers_entrants: list[Entrant] = []
"""A worker serves one contest. It has a process of its own for each program, and keeps it from batch to batch."""


def _play_batch(terms: ContestTerms, fixtures: Iterable[Fixture]) -> tuple[Sequence[Meeting], float]:
    if not _workers_entrants:
        ruleset = terms.table.ruleset
        _workers_entrants.extend([load_entrant(ruleset, bot, terms.limits, in_process=False) for bot in terms.bots])
    began = time.perf_counter()
    played = [play_meeting(terms, _workers_entrants, deal, group) for deal, group in fixtures]
    return played, time.perf_counter() - began
