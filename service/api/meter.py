"""The limit on requests. Each API process counts for itself, since a shared count would cost a write to disk."""

import math
import time
from collections import Counter

from service.domain.errors import TooMany
from service.settings import Settings


class Meter:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._counts: Counter[str] = Counter()
        self._minute_ends = 0.0

    def charge(self, caller: str) -> None:
        now = time.monotonic()
        if now >= self._minute_ends:
            self._counts.clear()
            self._minute_ends = now + 60
        self._counts[caller] += 1
        if self._counts[caller] > self._settings.max_requests_per_minute:
            detail = f"Requests in a minute are limited to {self._settings.limit('max_requests_per_minute')}."
            raise TooMany("too_many_requests", detail, retry_after=math.ceil(self._minute_ends - now))
