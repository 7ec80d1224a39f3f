"""Reading games, from Redis or else from the archive. `game_writes.py` changes them."""

import logging
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from gamenight.kit.schema import Event
from service.archive import games as archive_rows
from service.archive.database import Archive
from service.archive.errors import ArchiveUnavailable
from service.domain.errors import GameFailed, GameUnavailable
from service.domain.game import AnyGame, Now
from service.store.archived_games import unpack
from service.store.codec import decode_game, decode_log
from service.store.store import Store

NO_LOG = -1


class Stored(Struct, frozen=True):
    game: AnyGame
    rev: bytes
    """Empty for a game that was read from the archive."""
    log: list[Event]
    """The part of the log that was asked for."""


Loaded = tuple[Now, dict[str, Stored | GameFailed]]
"""The store's time, and each game that exists. One that cannot be read is given as its error."""

log = logging.getLogger(__name__)


def game_key(id: str) -> str:
    return f"gn:game:{id}"


def log_key(id: str) -> str:
    return f"gn:log:{id}"


def seat_topic(id: str, player: str) -> str:
    """Woken when the player gets a turn in this game, or it ends. A game's id is the topic for its every event."""
    return f"{id}:{player}"


def load_each_game(store: Store, wanted: Mapping[str, int]) -> Loaded:
    """The games that exist, as of one moment. Each id maps to the event after which to read its log, or `NO_LOG`."""
    return as_loaded(store, wanted, _read_redis(store, wanted))


def _read_redis(store: Store, wanted: Mapping[str, int]) -> Any:
    return store.run_script("load_games", *[part for pair in wanted.items() for part in pair])


def load_games(store: Store, wanted: Mapping[str, int]) -> tuple[Now, dict[str, Stored]]:
    """Like `load_each_game`, but raises `GameFailed` if one cannot be read."""
    now, found = load_each_game(store, wanted)
    return now, _all_readable(found)


def load_from_redis(store: Store, ids: Iterable[str]) -> dict[str, Stored]:
    """Like `load_games`, without logs and without a look in the archive."""
    wanted = dict.fromkeys(ids, NO_LOG)
    return _all_readable(_decode_rows(wanted, _read_redis(store, wanted)[2:]))


def load_undecoded(store: Store, ids: Sequence[str]) -> list[list[Any]]:
    """Each game's revision, record and whole log, as Redis holds them."""
    rows: list[list[Any]] = _read_redis(store, dict.fromkeys(ids, 0))[2:]
    return rows


def missing_from_redis(store: Store, ids: Sequence[str]) -> list[str]:
    if not ids or store.execute("EXISTS", *map(game_key, ids)) == len(ids):
        return []
    return [id for id in ids if not store.execute("EXISTS", game_key(id))]


def load_readable_games(store: Store, wanted: Mapping[str, int]) -> tuple[Now, dict[str, Stored]]:
    """Like `load_each_game`, but leaves out any that cannot be read, so that it does not spoil a whole list."""
    now, found = load_each_game(store, wanted)
    return now, _readable(found)


def _readable(found: Mapping[str, Stored | GameFailed]) -> dict[str, Stored]:
    """An archive that is down is an error even here, since a list without its games would be wrong."""
    for stored in found.values():
        if isinstance(stored, GameUnavailable):
            raise ArchiveUnavailable(str(stored.__cause__))
    return {id: stored for id, stored in found.items() if isinstance(stored, Stored)}


def _all_readable(found: Mapping[str, Stored | GameFailed]) -> dict[str, Stored]:
    readable = _readable(found)
    for stored in found.values():
        if isinstance(stored, GameFailed):
            raise stored
    return readable


def as_loaded(store: Store, wanted: Mapping[str, int], answer: list[Any]) -> Loaded:
    """Decode the answer of `lua/load_games.lua`, and look in the archive for the games that it lacks."""
    wall, outage, *rows = answer
    found = _decode_rows(wanted, rows)
    if len(found) < len(wanted) and store.archive:
        found |= _load_archived(store.archive, {id: after for id, after in wanted.items() if id not in found})
    return Now(wall, outage), found


def _decode_rows(wanted: Mapping[str, int], rows: list[Any]) -> dict[str, Stored | GameFailed]:
    found: dict[str, Stored | GameFailed] = {}
    for (id, after), (rev, record, *events) in zip(wanted.items(), rows, strict=True):
        if record:
            try:
                game = decode_game(record)
                found[id] = Stored(game, rev, decode_log(game, events[0], after) if events else [])
            except Exception as error:
                found[id] = report_failure(id, error)
    return found


def _load_archived(archive: Archive, wanted: Mapping[str, int]) -> Mapping[str, Stored | GameFailed]:
    """If the archive is down, each game is given as that error, so that the live games of a batch are still played."""
    found: dict[str, Stored | GameFailed] = {}
    try:
        for row in archive.read(archive_rows.load, list(wanted), with_logs=max(wanted.values()) != NO_LOG):
            try:
                game, events = unpack(archive, row, wanted[row.id])
                found[row.id] = Stored(game, b"", events)
            except ArchiveUnavailable:
                raise
            except Exception as error:
                found[row.id] = report_failure(row.id, error)
    except ArchiveUnavailable as error:
        return {id: GameUnavailable(id, error) for id in wanted}
    return found


def report_failure(id: str, error: Exception) -> GameFailed:
    """Log that a game's record or rules are broken, and give the error for whoever asked for that game."""
    if not _was_reported(id, minute=int(time.monotonic() // 60)):
        log.error("Game %s failed", id, exc_info=error)
    failure = GameFailed(id)
    failure.__cause__ = error
    return failure


_reported_in: dict[str, int] = {}


def _was_reported(id: str, minute: int) -> bool:
    """Whether this process has logged the game in this minute. Every list that holds it would log it again."""
    reported = _reported_in.get(id) == minute
    _reported_in[id] = minute
    return reported


def count_open_games(store: Store, creator: str) -> tuple[Now, int]:
    wall, outage, count = store.run_script("count", f"gn:open:{creator}")
    return Now(wall, outage), count
