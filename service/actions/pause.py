"""Sharing an API process. Its requests take turns on one thread, and only change over when one of them waits."""

import time

_WORK_SECONDS = 0.003
_SLEEP_SECONDS = 0.0001
"""More than 0, because gevent reads its sockets only when nothing is ready to run."""


class Pause:
    """Call it between the steps of long work: every few milliseconds it lets the process's other requests run."""

    def __init__(self, work_seconds: float = _WORK_SECONDS) -> None:
        self._work_seconds = work_seconds
        self._last = time.monotonic()

    def __call__(self) -> None:
        if time.monotonic() - self._last > self._work_seconds:
            time.sleep(_SLEEP_SECONDS)
            self._last = time.monotonic()
