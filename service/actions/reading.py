"""Reading games. Everything here goes out through the projection for its viewer."""

import time
from collections.abc import Iterator
from typing import Annotated, get_args

from msgspec import Meta, Struct, json
from msgspec.structs import replace

from gamenight.kit.schema import Event, ScoreSheet
from service.actions.backend import Backend
from service.actions.callers import Caller, may_see, no_such_game, viewer_of
from service.actions.changes import Pause
from service.domain.errors import Conflict, Invalid
from service.domain.game import Now, Status
from service.domain.games import RULESETS, find_ruleset
from service.domain.names import name_key
from service.domain.projection import PlayedMove, ShownGame, Viewer, moves_in, show_events, show_game, show_score
from service.domain.replay import Mismatch, Replay, frames_of, show_replay
from service.store import listing
from service.store.games import NO_LOG, Stored, load_games
from service.store.players import find_player
from service.store.store import Store

HEARTBEAT_SECONDS = 15
STREAM_SECONDS = 3600
"""A stream ends after this, so that its token is checked again."""
_PAGES_SEARCHED = 5

Cursor = Annotated[str | None, Meta(description="Send this as `?cursor=` for more; null on the last page.")]


class GamePage(Struct, frozen=True):
    """Games, newest first, without their views."""

    items: list[ShownGame]
    next: Cursor


class EventPage(Struct, frozen=True):
    """Events, oldest first."""

    items: list[Event]
    next: Cursor


class MovePage(Struct, frozen=True):
    """Moves, oldest first."""

    items: list[PlayedMove]
    next: Cursor


class ViewerRequest(Struct, frozen=True):
    """How a caller asks to look at a game."""

    seat: int | None = None
    invite_code: str | None = None


DEFAULT_VIEWER = ViewerRequest()


def load_game(store: Store, id: str, after: int = NO_LOG) -> tuple[Now, Stored]:
    now, found = load_games(store, {id: after})
    if id not in found:
        raise no_such_game(id)
    return now, found[id]


def _look(
    backend: Backend, caller: Caller, id: str, look: ViewerRequest, log_after: int = NO_LOG
) -> tuple[Now, Stored, Viewer]:
    now, stored = load_game(backend.store, id, log_after)
    return now, stored, viewer_of(stored.game, caller, look.seat, look.invite_code)


def _has_news(stored: Stored, after: int) -> bool:
    if after > stored.game.version:
        raise Conflict("resync", f"The game has {stored.game.version} events, not {after}. Read it again from 0.")
    return after < stored.game.version or stored.game.over


def _poll(
    backend: Backend, caller: Caller, id: str, look: ViewerRequest, after: int, wait: float, log_after: int
) -> tuple[Now, Stored, Viewer]:
    until = backend.deadline(wait)
    with backend.waiters.watch(id, caller.key) as watch:
        while True:
            now, stored, viewer = _look(backend, caller, id, look, log_after)
            if _has_news(stored, after) or not wait:
                return now, stored, viewer
            del stored  # thousands may be waiting
            if not watch.wait(until):
                wait = 0  # one more look, so that `server_time` and the deadlines are fresh


def read_game(
    backend: Backend, caller: Caller, id: str, look: ViewerRequest = DEFAULT_VIEWER, after: int = 0, wait: float = 0
) -> ShownGame:
    now, stored, viewer = _poll(backend, caller, id, look, after, wait, NO_LOG)
    return show_game(stored.game, viewer, now)


def read_events(
    backend: Backend, caller: Caller, id: str, look: ViewerRequest, after: int, wait: float, limit: int
) -> EventPage:
    _, stored, viewer = _poll(backend, caller, id, look, after, wait, after)
    events = show_events(stored.game, stored.log[:limit], viewer)
    return EventPage(events, str(events[-1].id) if len(stored.log) > limit else None)


def follow(
    backend: Backend, caller: Caller, id: str, look: ViewerRequest, after: int
) -> Iterator[tuple[list[Event], ShownGame] | None] | None:
    """A game's news as it comes: events and the game after them, or None for a heartbeat.

    A refusal is raised at once, not by the iterator. There is no iterator if an ended game has nothing more.
    """
    _, first, _ = _look(backend, caller, id, look)
    _has_news(first, after)
    if first.game.over and after == first.game.version:
        return None
    backend.waiters.require_room(caller.key)

    def news(after: int) -> Iterator[tuple[list[Event], ShownGame] | None]:
        end, told = time.monotonic() + STREAM_SECONDS, False
        with backend.waiters.watch(id, caller.key) as watch:
            while time.monotonic() < end and not backend.waiters.closed:
                now, stored, viewer = _look(backend, caller, id, look, after)
                if _has_news(stored, after) or not told:
                    yield show_events(stored.game, stored.log, viewer), show_game(stored.game, viewer, now)
                    after, told = stored.game.version, True
                if stored.game.over:
                    return
                del stored
                if not watch.wait(time.monotonic() + HEARTBEAT_SECONDS):
                    yield None

    return news(after)


def read_moves(backend: Backend, caller: Caller, id: str, look: ViewerRequest, skip: int, limit: int) -> MovePage:
    _, stored, viewer = _look(backend, caller, id, look, 0)
    moves = moves_in(show_events(stored.game, stored.log, viewer))
    return MovePage(moves[skip : skip + limit], str(skip + limit) if len(moves) > skip + limit else None)


def read_score(backend: Backend, caller: Caller, id: str, look: ViewerRequest) -> ScoreSheet:
    game = _look(backend, caller, id, look)[1].game
    if game.status == "waiting":
        raise Conflict("game_not_started", "There is no score until the game begins.")
    return show_score(game)


def read_replay(backend: Backend, caller: Caller, id: str, look: ViewerRequest, with_frames: bool) -> Replay:
    _, stored, viewer = _look(backend, caller, id, look, 0)
    replay = show_replay(stored.game, stored.log, viewer)
    if not with_frames:
        return replay
    frames, size, pause = [], 0, Pause()
    try:
        for frame in frames_of(replay):
            frames.append(frame)
            size += len(json.encode(frame))  # every view holds the options, so a big deck comes to gigabytes
            if size > backend.settings.max_frames_bytes:
                limit = backend.settings.limit("max_frames_bytes")
                raise Invalid("frames", f"A replay's frames are limited to {limit} bytes. Ask for it without them.")
            pause()
    except Mismatch:  # played by other rules or other floating point: the stored events still tell the game
        return replay
    return replace(replay, frames=frames)


class GameFilter(Struct, frozen=True):
    ruleset: str | None = None
    status: Status | None = None
    player: str | None = None
    tournament: str | None = None
    open: bool | None = None


def list_games(backend: Backend, caller: Caller, wanted: GameFilter, cursor: str | None, limit: int) -> GamePage:
    """A page may be short, or even empty, where many games in a row are hidden from the caller."""
    store, scope = backend.store, wanted.tournament or listing.PUBLIC
    rulesets = [find_ruleset(wanted.ruleset).id] if wanted.ruleset is not None else list(RULESETS)
    statuses = [wanted.status] if wanted.status else list(get_args(Status))
    shelves = [] if wanted.open else statuses
    if "waiting" in statuses and wanted.open is not False:
        shelves = [*shelves, listing.OPEN]
    if wanted.player is not None:
        player = find_player(store, caller.as_player().name if name_key(wanted.player) == "me" else wanted.player)
        if player is None:
            return GamePage([], None)
        scope = player.id
    items: list[ShownGame] = []
    for _ in range(_PAGES_SEARCHED):
        ids = listing.newest(store, scope, rulesets, shelves, cursor, limit + 1)
        now, found = load_games(store, dict.fromkeys(ids[:limit], NO_LOG))
        for id in ids:
            if len(items) == limit or (id == ids[-1] and len(ids) > limit):
                break
            cursor, game = id, found[id].game if id in found else None
            if game and may_see(game, caller) and wanted.tournament in (None, game.tournament):
                items.append(show_game(game, viewer_of(game, caller), now, with_view=False))
        else:
            return GamePage(items, None)
        if len(items) == limit:
            break
    return GamePage(items, cursor)
