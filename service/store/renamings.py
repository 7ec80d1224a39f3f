"""How far a worker has come in replacing the copies of a name, after a player was renamed or deleted."""

from typing import Literal

from msgspec import Struct, msgpack

from service.domain.game import Now
from service.store import queues
from service.store.store import Store
from service.store.write import Write, new_rev

_HEAD_START_MILLISECONDS = 300
"""Requests that were made under the old name get this long to commit, so that the worker finds their copies too."""


class Renaming(Struct, frozen=True):
    player: str
    name: str
    erased: tuple[str, ...] = ()
    """For a deleted player, every name that they have had."""
    stage: Literal["ladders", "clubs", "competitions", "tournaments", "games"] = "ladders"
    before: str | None = None
    """Each stage goes from the newest to the oldest. This is the id of the last thing that it has finished."""
    entries_done: int = 0
    """Of the log of the thing in hand."""

    @property
    def deleted(self) -> bool:
        return bool(self.erased)


def _key(player: str) -> str:
    return f"gn:renaming:{player}"


def load_renaming(store: Store, player: str) -> tuple[Renaming | None, bytes]:
    rev, record = store.execute("HMGET", _key(player), "rev", "record")
    return (msgpack.decode(record, type=Renaming), rev) if record else (None, b"")


def begin_write(renaming: Renaming, now: Now) -> Write:
    """Start the work, in place of any that is under way for the same player."""
    write = Write(commands=[("HSET", _key(renaming.player), "rev", new_rev(), "record", msgpack.encode(renaming))])
    return write.schedule(queues.RENAMINGS, renaming.player, now.wall + _HEAD_START_MILLISECONDS)


def progress_write(player: str, rev: bytes, rest: Renaming | None, now: Now) -> Write:
    """Schedule what is left to do, or with None end the work."""
    if rest is None:
        return Write([(_key(player), rev)], [("DEL", _key(player))]).unschedule(queues.RENAMINGS, player)
    return Write().put(_key(player), rev, msgpack.encode(rest)).schedule(queues.RENAMINGS, player, now.wall)
