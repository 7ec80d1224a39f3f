"""Who is present: the named players who have lately waited for their turns or their feed."""

import time
from contextlib import suppress

from redis.exceptions import OutOfMemoryError

from service.store.store import Store
from service.store.tokens import Token
from service.store.write import Write

PRESENT_SECONDS = 100
"""Longer than the longest usual wait and `_NOTE_SECONDS` together."""
_NOTE_SECONDS = 20
_PRESENT = "gn:present"
_HIDDEN = "gn:presence-hidden"


class Presence:
    """Tells the store that a player is here, at most once in `_NOTE_SECONDS`, so that most requests cost no write."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._noted: set[str] = set()
        self._forget_at = 0.0

    def note(self, who: Token) -> None:
        if time.monotonic() > self._forget_at:
            self._noted, self._forget_at = set(), time.monotonic() + _NOTE_SECONDS
        if not who.guest and who.player not in self._noted:
            self._noted.add(who.player)
            with suppress(OutOfMemoryError):  # a full store must still answer the read that this is part of
                self._store.run_script("note_presence", _PRESENT, _HIDDEN, who.player, PRESENT_SECONDS * 1000)


def present_players(store: Store, skip: int, limit: int) -> list[str]:
    """Their ids, the latest to be seen first."""
    since = store.now().wall - PRESENT_SECONDS * 1000
    return [id.decode() for id in store.redis.zrevrangebyscore(_PRESENT, "+inf", since, skip, limit)]


def is_hidden(store: Store, player: str) -> bool:
    return bool(store.redis.sismember(_HIDDEN, player))


def hiding_write(player: str, hidden: bool) -> Write:
    if hidden:
        return Write(commands=[("SADD", _HIDDEN, player), ("ZREM", _PRESENT, player)])
    return Write(commands=[("SREM", _HIDDEN, player)])


def deletion_write(player: str) -> Write:
    return Write(commands=[("SREM", _HIDDEN, player), ("ZREM", _PRESENT, player)])
