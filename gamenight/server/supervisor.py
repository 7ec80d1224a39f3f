"""Starts child processes, starts again one that dies, and leaves none behind."""

import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from types import FrameType
from typing import Self

RESTART_SECONDS = 0.5
"""A child is started at most this often."""
STOP_SECONDS = 10
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_PR_SET_PDEATHSIG = 1

log = logging.getLogger(__name__)


@dataclass
class Child:
    name: str
    run: Callable[[], object]
    stops_last: bool
    may_restart: Callable[[], bool]
    process: BaseProcess
    started: float


class Supervisor:
    def __init__(self, *, catch_signals: bool = True) -> None:
        self._caught = _STOP_SIGNALS if catch_signals else ()
        self.stopping = False
        self._children: list[Child] = []

    def __enter__(self) -> Self:
        for number in self._caught:
            if signal.getsignal(number) != signal.SIG_IGN or number != signal.SIGHUP:  # stay deaf to it under nohup
                signal.signal(number, self._on_signal)
        return self

    def __exit__(self, *_: object) -> None:
        for last in (False, True):
            processes = [child.process for child in self._children if child.stops_last == last]
            for process in processes:
                process.terminate()
            give_up = time.monotonic() + STOP_SECONDS
            for process in processes:
                while process.is_alive() and time.monotonic() < give_up:
                    time.sleep(0.01)
                _kill_group(process)
                process.join()

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        self.stopping = True

    def start(
        self,
        name: str,
        run: Callable[[], object],
        *,
        stops_last: bool = False,
        may_restart: Callable[[], bool] = lambda: True,
    ) -> BaseProcess:
        """Call `run` in a new process. If that ends, it is started again as soon as `may_restart` says so."""
        child = Child(name, run, stops_last, may_restart, _spawn(name, run), time.monotonic())
        self._children.append(child)
        return child.process

    def watch(self, checks: Sequence[Callable[[], None]] = ()) -> None:
        """Keep the children alive, and keep calling the checks, until a signal asks us to stop."""
        while not self.stopping:
            time.sleep(0.1)  # a child that calls exec closes its sentinel, so there is nothing to wait on
            for check in checks:
                with suppress(OSError):  # a file that cannot be read is no reason to stop serving
                    check()
            for child in self._children:
                if not child.process.is_alive() and not self.stopping:
                    _restart(child)


def _restart(child: Child) -> None:
    if time.monotonic() < child.started + RESTART_SECONDS or not child.may_restart():
        return
    log.warning("The %s process ended with code %s. Starting it again.", child.name, child.process.exitcode)
    _kill_group(child.process)
    child.process.close()
    child.process, child.started = _spawn(child.name, child.run), time.monotonic()


def _spawn(name: str, run: Callable[[], object]) -> BaseProcess:
    parent = os.getpid()

    def child() -> None:
        os.setpgid(0, 0)  # Ctrl-C reaches the supervisor alone, which stops the children in the right order
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        if sys.platform == "linux":  # even a supervisor that is killed leaves no orphans
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        if os.getppid() == parent:
            run()

    process = multiprocessing.get_context("fork").Process(target=child, name=name)
    # Held back until the child has its own handlers, or ours would swallow a signal that is meant for it.
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    return process


def _kill_group(process: BaseProcess) -> None:
    """End whatever is left of a child and of the processes that it started."""
    assert process.pid
    try:
        os.killpg(process.pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        process.kill()
