"""A copy of the store as it was at one moment, taken in short steps while games go on.

While a backup holds the lock, the commit script notes each key that it changes. Those keys are copied again, the last
of them in one step of the store, which is the moment that the copy shows.

A big key, such as an index, is read in pieces. Copying it again would never catch up, so the commit script writes its
changes to a journal, as commands that give the right result on any mixture of older and newer pieces.
"""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Self

from service.store.backup_file import FILL, Key
from service.store.connection import StoreError
from service.store.store import Store

_CHANGED = "gn:backup:changed"
_TRANSIENT = (b"gn:backup:", b"gn:bell:", b"gn:signups:", b"gn:processes")
_KEYS_PER_STEP = 200
_ITEMS_PER_PIECE = 1000
_CATCH_UP_ROUNDS = 5
_SCAN = {"hash": "HSCAN", "set": "SSCAN", "zset": "ZSCAN"}


class Snapshot:
    """Write out all that `first_pass`, `catch_up` and `finish` give, in that order."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._id = secrets.token_hex(8)
        self._big_keys: set[bytes] = set()

    def __enter__(self) -> Self:
        if self._store.run_script("dump", self._id, "begin") is None:
            raise StoreError("Another backup is running. If it was killed, try again in 30 seconds.")
        return self

    def __exit__(self, *_: object) -> None:
        self._store.run_script("dump", self._id, "end")

    def first_pass(self) -> Iterator[Key]:
        # SCAN may give a key twice, and a big list that was copied twice would get the journal's items twice.
        return self._copy(name for name in self._store.redis.scan_iter("gn:*", 1000) if name not in self._big_keys)

    def catch_up(self) -> Iterator[Key]:
        """Copy what has changed, until so little is left that `finish` will be quick."""
        redis = self._store.redis
        for _ in range(_CATCH_UP_ROUNDS):
            pops = range(redis.scard(_CHANGED) // _KEYS_PER_STEP)
            names = {name for _ in pops for name in redis.spop(_CHANGED, _KEYS_PER_STEP)}
            # The journal goes first, since a key that is copied again replaces what the journal says of it.
            while entries := self._step("journal"):
                yield from map(_command, entries)
                if len(entries) < _ITEMS_PER_PIECE:
                    break
            if not names:
                return
            yield from self._copy(names)

    def finish(self) -> list[Key]:
        entries, keys = self._step("last")
        return [*map(_command, entries), *(Key(name, kind.decode(), *rest) for name, kind, *rest in keys)]

    def _step(self, step: str, *names: bytes) -> Any:
        if (answer := self._store.run_script("dump", self._id, step, *names)) is None:
            raise StoreError("The store was restarted, or too slow, during the backup. Try again.")
        return answer

    def _copy(self, names: Iterable[bytes]) -> Iterator[Key]:
        rest = (name for name in names if not name.startswith(_TRANSIENT))
        batch: list[bytes] = []
        while batch := list(dict.fromkeys([*batch, *islice(rest, _KEYS_PER_STEP - len(batch))])):
            rows = self._step("copy", *batch)
            del batch[: len(rows)]
            for name, kind, expires_at, content in rows:
                if isinstance(content, int):
                    yield from self._copy_big(name, kind.decode(), expires_at, length=content)
                else:
                    yield Key(name, kind.decode(), expires_at, content)

    def _copy_big(self, name: bytes, kind: str, expires_at: int, length: int) -> Iterator[Key]:
        self._big_keys.add(name)
        yield Key(name, "none", -1, [])
        for piece in filter(None, self._pieces(name, kind, length)):
            self._step("renew")
            yield _command([name, FILL[kind].encode(), *(piece[::-1] if kind == "zset" else piece)])
        if expires_at > 0:
            yield _command([name, b"PEXPIREAT", expires_at])

    def _pieces(self, name: bytes, kind: str, length: int) -> Iterator[list[bytes]]:
        if kind == "list":  # only as far as its length when it was found to be big: the journal has the rest
            for start in range(0, length, _ITEMS_PER_PIECE):
                yield self._store.execute("LRANGE", name, start, min(start + _ITEMS_PER_PIECE, length) - 1)
            return
        cursor = None
        while cursor != b"0":
            cursor, piece = self._store.execute(_SCAN[kind], name, cursor or 0, "COUNT", _ITEMS_PER_PIECE)
            yield piece


def _command(entry: Sequence[bytes | int]) -> Key:
    name, *words = (word if isinstance(word, bytes) else str(word).encode() for word in entry)
    return Key(name, "command", -1, words)
