"""The pauses between tries of a request."""

import random
import time

from gamenight_client.errors import GamenightError

LONGEST_PAUSE = 0.25
"""The longest pause between tries. It is short, because clocks run again as soon as the server is back."""


class Backoff:
    """Pauses that grow, for at most `patience` seconds of failures in a row."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self.reset()

    def reset(self) -> None:
        self._pause, self._since = 0.05, 0.0

    def pause(self, error: GamenightError) -> None:
        """Wait before another try, or raise the error if there is no point in one."""
        self._since = self._since or time.monotonic()
        pause = max(error.retry_after, self._pause * random.uniform(0.5, 1))
        if not error.temporary or time.monotonic() + pause > self._since + self._patience:
            raise error
        time.sleep(pause)
        self._pause = min(LONGEST_PAUSE, self._pause * 2)
