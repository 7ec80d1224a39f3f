"""Spreading deals over processes. They come back in order, so the number of processes never changes a result."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import redirect_stdout
from itertools import combinations, islice

from gamenight.arena.deals import ContestTerms, Meeting, play_meeting

BATCH_SECONDS = 0.1
Fixture = tuple[int, tuple[int, int]]


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def meetings(terms: ContestTerms, deals: int, jobs: int) -> Generator[Meeting, None, None]:
    """Every pair of bots on the first deal, then on the second, and so on. With no `jobs`, in this process."""
    pairs = list(combinations(range(len(terms.bots)), 2))
    fixtures = ((deal, pair) for deal in range(1, deals + 1) for pair in pairs)
    if jobs == 0:
        for fixture in fixtures:
            yield from _play_batch(terms, [fixture])[0]
        return
    # A bot that walks through a set of strings must meet them in the same order in every run.
    os.environ["PYTHONHASHSEED"] = "0"
    strangers = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_follow_the_parent)
    running: deque[Future[tuple[Sequence[Meeting], float]]] = deque()
    size = 1
    try:
        while True:
            while len(running) < 4 * jobs and (batch := list(islice(fixtures, size))):
                running.append(pool.submit(_play_batch, terms, batch))
            if not running:
                return
            played, seconds = running.popleft().result()
            size = max(1, min(2 * size, int(len(played) * BATCH_SECONDS / max(seconds, 1e-6))))
            yield from played
    finally:
        # The executor would wait for deals that are under way, however long a bot thinks.
        for worker in set(multiprocessing.active_children()) - strangers:
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """Ctrl-C is the parent's to handle. If the parent is killed, its workers must not stay behind."""

    def exit_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_it, daemon=True).start()


def _play_batch(terms: ContestTerms, fixtures: Iterable[Fixture]) -> tuple[Sequence[Meeting], float]:
    began = time.perf_counter()
    with redirect_stdout(sys.stderr):  # what a bot prints must not get into the results
        return [play_meeting(terms, deal, pair) for deal, pair in fixtures], time.perf_counter() - began
