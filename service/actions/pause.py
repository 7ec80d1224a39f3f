"""Sharing an API process. Its requests take turns on one thread, and only change over when one of them waits."""

import time

_WORK_SECONDS = 0.003
_SLEEP_SECONDS = 0.0001
"""More than 0, because gevent reads its sockets only when nothing is ready to run."""
_READER_WORK_SECONDS = 0.0005
_READER_REST = 3
_LONGEST_REST_SECONDS = 0.005


class Pause:
    """Call it between the steps of long work: every few milliseconds it lets the process's other requests run."""

    def __init__(self) -> None:
        self._last = time.monotonic()

    def __call__(self) -> None:
        if time.monotonic() - self._last > _WORK_SECONDS:
            time.sleep(_SLEEP_SECONDS)
            self._last = time.monotonic()


class ReaderPause(Pause):
    """For lists that anybody may read in a loop. It rests for longer than it has worked.

    A move needs several turns on the thread. If a reader only stepped aside, each of them would wait behind it again.
    """

    def __call__(self) -> None:
        if (worked := time.monotonic() - self._last) > _READER_WORK_SECONDS:
            time.sleep(min(_READER_REST * worked, _LONGEST_REST_SECONDS))
            self._last = time.monotonic()
