"""Hashing passwords with argon2id. A hash is slow by design and takes 64 MB, so it runs in a thread, one at a time."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from gevent import get_hub
from gevent.lock import Semaphore

from service.domain.errors import TooMany

T = TypeVar("T")

WAITING_PER_ADDRESS = 30
WAITING_IN_ALL = 200

_hasher = PasswordHasher(parallelism=1)  # the other cores are left to the games
_running = Semaphore()
_next_from: defaultdict[str, Semaphore] = defaultdict(Semaphore)
_waiting: Counter[str] = Counter()


def hash_password(address: str, password: str) -> str:
    return _in_turn(address, lambda: _hasher.hash(_normalised(password)))


def is_password(address: str, hashed: str | None, password: str) -> bool:
    """It takes as long when there is no hash, so that the time does not tell which names have passwords."""

    def verify() -> bool:
        if hashed is None:
            _hasher.hash(password)
            return False
        try:
            return _hasher.verify(hashed, _normalised(password))
        except VerifyMismatchError:
            return False

    return _in_turn(address, verify)


def _normalised(password: str) -> str:
    """Keyboards differ in how they encode accented letters."""
    return unicodedata.normalize("NFKC", password)


def _in_turn(address: str, work: Callable[[], T]) -> T:
    """Run one hash at a time in this process. Addresses take turns, so a flood from one holds up only itself."""
    if _waiting[address] >= WAITING_PER_ADDRESS or _waiting.total() >= WAITING_IN_ALL:
        raise TooMany("sign_in_busy", "Many people are signing in. Send this again.", retry_after=2)
    _waiting[address] += 1
    try:
        with _next_from[address], _running:
            result: T = get_hub().threadpool.apply(work)
            return result
    finally:
        _waiting[address] -= 1
        if not _waiting[address]:
            del _waiting[address], _next_from[address]
