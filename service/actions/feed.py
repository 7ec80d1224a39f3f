"""`/v1/feed`: all of a player's news, in order, from a cursor."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.waiting import long_poll
from service.domain.errors import Conflict, Invalid
from service.domain.notices import Notice, turn_notice
from service.store import notices
from service.store.games import NO_LOG, load_readable_games
from service.store.notices import FeedReading, OpenSeat
from service.store.store import Store

USUAL_LIMIT = 50
_CURSOR = re.compile(r"([0-9a-f]{8})-([0-9]{1,15})")


class Feed(Struct, frozen=True):
    """A player's news."""

    items: Annotated[list[Notice], Meta(description="Oldest first. A turn that has been played since is left out.")]
    waiting: Annotated[int, Meta(description="How many turns and invitations wait for the player now.")]
    cursor: Annotated[str, Meta(description="Send this as `?after=` next time.")]


def read_feed(backend: Backend, caller: Caller, cursor: str | None, wait: float, limit: int) -> Feed:
    me = caller.as_player()
    epoch, after = _parse_cursor(cursor)
    backend.presence.note(me)

    def read() -> FeedReading:
        found = notices.read_feed(backend.store, me.player, after, limit)
        if after is not None and (epoch != found.epoch or after > found.latest):
            raise Conflict("resync", "The store does not know this cursor. Ask again without `after`.")
        return found

    found = long_poll(backend, caller, me.player, wait, read, lambda found: bool(found.entries) or after is None)
    return Feed(_items(backend.store, found), found.waiting, f"{found.epoch}-{found.reached}")


def _parse_cursor(cursor: str | None) -> tuple[str | None, int | None]:
    """The store's epoch, and the number of the last entry read."""
    if cursor is None:
        return None, None
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise Invalid("after", "This is not a cursor of the feed. Send the `cursor` of the last answer, or none.")
    return parts[1], int(parts[2])


def _items(store: Store, found: FeedReading) -> list[Notice]:
    """The notices, with one more for each open turn. Turns are not stored as notices, to keep a move cheap."""
    wanted = {entry.game: NO_LOG for entry in found.entries if isinstance(entry, OpenSeat)}
    games = load_readable_games(store, wanted)[1] if wanted else {}
    items = []
    for entry in found.entries:
        if isinstance(entry, Notice):
            items.append(entry)
        elif (stored := games.get(entry.game)) and entry.seat in stored.game.to_move:
            items.append(turn_notice(stored.game, entry.seat, found.now))
    return items
