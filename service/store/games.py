"""Reading games from the store. `game_writes.py` changes them."""

import logging
import time
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from gamenight.kit.schema import Event
from service.domain.errors import GameFailed
from service.domain.game import AnyGame, Now
from service.store.codec import decode_game, decode_log
from service.store.store import Store

NO_LOG = -1


class Stored(Struct, frozen=True):
    game: AnyGame
    rev: bytes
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
    return as_loaded(wanted, store.run_script("load_games", *[part for pair in wanted.items() for part in pair]))


def load_games(store: Store, wanted: Mapping[str, int]) -> tuple[Now, dict[str, Stored]]:
    """Like `load_each_game`, but raises `GameFailed` if one cannot be read."""
    now, found = load_each_game(store, wanted)
    for stored in found.values():
        if isinstance(stored, GameFailed):
            raise stored
    return now, _readable(found)


def load_readable_games(store: Store, wanted: Mapping[str, int]) -> tuple[Now, dict[str, Stored]]:
    """Like `load_each_game`, but leaves out any that cannot be read, so that it does not spoil a whole list."""
    now, found = load_each_game(store, wanted)
    return now, _readable(found)


def _readable(found: Mapping[str, Stored | GameFailed]) -> dict[str, Stored]:
    return {id: stored for id, stored in found.items() if isinstance(stored, Stored)}


def as_loaded(wanted: Mapping[str, int], answer: list[Any]) -> Loaded:
    """Decode the answer of `lua/load_games.lua`."""
    wall, outage, *rows = answer
    found: dict[str, Stored | GameFailed] = {}
    for (id, after), (rev, record, *events) in zip(wanted.items(), rows, strict=True):
        if record:
            try:
                game = decode_game(record)
                found[id] = Stored(game, rev, decode_log(game, events[0], after) if events else [])
            except Exception as error:
                found[id] = report_failure(id, error)
    return Now(wall, outage), found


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
