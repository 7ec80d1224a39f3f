"""Reading one game. Everything here goes out through the projection for its viewer."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from gamenight.kit.schema import Event, ScoreSheet
from service.actions.backend import Backend
from service.actions.callers import Caller, viewer_of
from service.actions.pages import Cursor
from service.actions.waiting import Update, follow, long_poll
from service.domain.access.games import no_such_game
from service.domain.errors import Conflict
from service.domain.game import AnyGame, Now
from service.domain.projection import PlayedMove, ShownGame, Viewer, moves_in, show_events, show_game, show_score
from service.domain.referee import Referee
from service.store.games import NO_LOG, Stored, load_games
from service.store.store import Store
from service.store.voids import with_voids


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


def load_for_viewer(
    backend: Backend, caller: Caller, id: str, asked: ViewerRequest, log_after: int = NO_LOG
) -> tuple[Now, Stored, Viewer]:
    now, stored = load_game(backend.store, id, log_after)
    stored = replace(stored, game=with_voids(backend.store, stored.game)) if stored.game.counts else stored
    return now, stored, viewer_of(stored.game, caller, asked.seat, asked.invite_code)


def _has_news(game: AnyGame, after: int) -> bool:
    _check_version(game, after)
    return after < game.version or game.over


def _check_version(game: AnyGame, after: int) -> None:
    if after > game.version:
        raise Conflict("resync", f"The game has {game.version} events, not {after}. Read it again from 0.")


def _poll(
    backend: Backend, caller: Caller, id: str, asked: ViewerRequest, after: int, wait: float, log_after: int
) -> tuple[Now, Stored, Viewer]:
    read = partial(load_for_viewer, backend, caller, id, asked, log_after)
    return long_poll(backend, caller, id, wait, read, lambda found: _has_news(found[1].game, after))


def read_game(
    backend: Backend, caller: Caller, id: str, asked: ViewerRequest = DEFAULT_VIEWER, after: int = 0, wait: float = 0
) -> ShownGame:
    now, stored, viewer = _poll(backend, caller, id, asked, after, wait, NO_LOG)
    return show_game(stored.game, viewer, now)


def read_events(
    backend: Backend, caller: Caller, id: str, asked: ViewerRequest, after: int, wait: float, limit: int
) -> EventPage:
    _, stored, viewer = _poll(backend, caller, id, asked, after, wait, after)
    events = show_events(stored.game, stored.log[:limit], viewer)
    return EventPage(events, str(events[-1].id) if len(stored.log) > limit else None)


def follow_game(
    backend: Backend, caller: Caller, id: str, asked: ViewerRequest, after: int
) -> Iterator[tuple[list[Event], ShownGame] | None] | None:
    """A stream of new events, each run of them with the game as it then stands."""

    def read(after: int) -> Update[tuple[list[Event], ShownGame]]:
        now, stored, viewer = load_for_viewer(backend, caller, id, asked, after)
        game = stored.game
        _check_version(game, after)
        content = show_events(game, stored.log, viewer), show_game(game, viewer, now)
        return Update(content, reached=game.version, latest=game.version, over=game.over)

    return follow(backend, caller, id, after, read)


def read_moves(backend: Backend, caller: Caller, id: str, asked: ViewerRequest, skip: int, limit: int) -> MovePage:
    _, stored, viewer = load_for_viewer(backend, caller, id, asked, 0)
    moves = moves_in(show_events(stored.game, stored.log, viewer))
    return MovePage(moves[skip : skip + limit], str(skip + limit) if len(moves) > skip + limit else None)


def read_score(backend: Backend, caller: Caller, id: str, asked: ViewerRequest) -> ScoreSheet:
    game = load_for_viewer(backend, caller, id, asked)[1].game
    if game.status == "waiting":
        raise Conflict("game_not_started", "There is no score until the game begins.")
    return show_score(game)


def show_change(referee: Referee, caller: Caller, seat: int | None = None) -> ShownGame:
    """A game that the caller has just changed, as they may see it."""
    return show_game(referee.game, viewer_of(referee.game, caller, seat), referee.now)
