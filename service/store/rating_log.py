"""The rating log: a ruleset's rated games in the order in which they were rated, voided ones included.

Entries are numbered. The latest are in a list here, and earlier ones may be in the archive. Release 1's games are put
in front, under negative numbers.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, msgpack

from service.domain.ratings import RatedGame
from service.store import queues
from service.store.codec import encode
from service.store.games import game_key
from service.store.ratings import Edition
from service.store.store import Store
from service.store.write import Write

decode_entry = msgpack.Decoder(RatedGame).decode


class Progress(Struct, frozen=True):
    """How far the background work on one ruleset's ratings has come. Its revision guards every step of that work."""

    ruleset: str
    importing: Literal["players", "histories", "games", "done"] = "players"
    """The stage of the import of release 1's games."""
    first: int = 0
    """The number of the log's first entry."""
    first_here: int = 0
    """The number of its first entry that is not in the archive."""
    editions: int = 0
    """The number of the last edition that was begun."""
    draft: Edition | None = None
    """The edition that is being worked out."""
    draft_next: int = 0
    """The number of the entry that the draft needs next."""
    retired: tuple[tuple[Edition, int], ...] = ()
    """Editions to delete, each with the time from which it may be."""


def log_key(ruleset: str) -> str:
    return f"gn:rating-log:{ruleset}"


def _progress_key(ruleset: str) -> str:
    return f"gn:rating-progress:{ruleset}"


def load_progress(store: Store, ruleset: str) -> tuple[Progress, bytes]:
    rev, record = store.execute("HMGET", _progress_key(ruleset), "rev", "record")
    return (msgpack.decode(record, type=Progress), rev) if record else (Progress(ruleset), b"")


def progress_write(progress: Progress, rev: bytes) -> Write:
    return Write().put(_progress_key(progress.ruleset), rev, encode(progress))


def load_entries(store: Store, progress: Progress, start: int, limit: int) -> list[bytes]:
    """Entries from the number `start` on, which must not be in the archive."""
    index = start - progress.first_here
    records: list[bytes] = store.redis.lrange(log_key(progress.ruleset), index, index + limit - 1)
    return records


def trimming_write(ruleset: str, count: int) -> Write:
    return Write(commands=[("LTRIM", log_key(ruleset), count, -1)])


def logging_write(store: Store, ruleset: str, games: Sequence[RatedGame]) -> tuple[list[RatedGame], Write]:
    """Those of the games that are not in the log yet, and the write that adds them and marks them as rated."""
    pipeline = store.redis.pipeline()
    for game in games:
        pipeline.hmget(game_key(game.id), "rev", "rated")
    new, write = [], Write()
    for game, (rev, rated) in zip(games, pipeline.execute(), strict=True):
        if rev and not rated:  # a game that has left the store was rated before it went
            new.append(game)
            write.guards.append((game_key(game.id), rev))
            write.commands += [("HSET", game_key(game.id), "rated", 1), ("RPUSH", log_key(ruleset), encode(game))]
    return new, write


def upkeep_write(ruleset: str, at: int) -> Write:
    """Schedules the ruleset's background work, unless it is scheduled. A steady flow of games must not put it off."""
    queue = queues.RATINGS
    return Write(commands=[("ZADD", queue.key(""), "NX", at, ruleset), ("ZADD", queue.key(), "LT", at, "")])
