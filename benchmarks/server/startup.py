"""How long the command takes to be of use."""

import subprocess
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.server.measuring import Figure, serving
from tests.servers import GAMENIGHT

RUNS = 7


def _until_ready() -> float:
    began = time.perf_counter()
    with serving():
        return time.perf_counter() - began


def _help() -> float:
    began = time.perf_counter()
    subprocess.run([*GAMENIGHT, "--help"], capture_output=True, check=True)
    return time.perf_counter() - began


def measure() -> Iterator[Figure]:
    yield Figure("gamenight serve, until ready", median(_until_ready() for _ in range(RUNS)), "s", 3)
    yield Figure("gamenight --help", median(_help() for _ in range(RUNS)), "s", 0.3)
