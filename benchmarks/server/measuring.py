"""A server to measure, its CPU, and a figure with its target."""

import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psutil

from tests.servers import Server

SERVER_CORE, CLIENT_CORE = sorted(os.sched_getaffinity(0))[:2]


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    limit: float | None = None

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        target = "" if self.limit is None else f"{'MISSES' if self.missed else 'within'} {self.limit:g}"
        return f"{self.name:<66}{value:>8} {self.unit:<8}{target}".rstrip()


@contextmanager
def serving(**settings: object) -> Iterator[Server]:
    """`gamenight serve` with the defaults of a two-core machine, and so with every write on disk."""
    with tempfile.TemporaryDirectory() as folder, Server(folder, **settings) as server:
        yield server


def processes(server: Server) -> dict[psutil.Process, str]:
    """Every process of the server, with its role."""
    found = [psutil.Process(server.process.pid), *server.children()]
    return {
        p: "store" if "-server" in p.name() else "API" if "gamenight.server.http" in p.cmdline() else "workers"
        for p in found
    }


def cpu_seconds(server: Server) -> Counter[str]:
    """By role: user and system time of all threads, and of children that have ended."""
    seconds: Counter[str] = Counter()
    for process, role in processes(server).items():
        seconds[role] += sum(process.cpu_times()[:4])
    return seconds


def pin(server: Server) -> None:
    for process in processes(server):
        for thread in process.threads():
            os.sched_setaffinity(thread.id, {SERVER_CORE})
