"""Lists of games."""

from typing import get_args

from msgspec import Struct

from service.actions.backend import Backend
from service.actions.callers import Caller, viewer_of
from service.actions.pages import Cursor
from service.domain.access import may
from service.domain.access.games import SEE_GAME
from service.domain.game import Status
from service.domain.games import RULESETS, find_ruleset
from service.domain.names import name_key
from service.domain.projection import ShownGame, show_game
from service.store import listing
from service.store.games import NO_LOG, load_readable_games, report_failure
from service.store.players import find_player

_PAGES_SEARCHED = 5


class GamePage(Struct, frozen=True):
    """Games, newest first, without their views."""

    items: list[ShownGame]
    next: Cursor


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
    indexes = [] if wanted.open else statuses
    if "waiting" in statuses and wanted.open is not False:
        indexes = [*indexes, listing.OPEN]
    if wanted.player is not None:
        player = find_player(store, caller.as_player().name if name_key(wanted.player) == "me" else wanted.player)
        if player is None:
            return GamePage([], None)
        scope = player.id
    items: list[ShownGame] = []
    for _ in range(_PAGES_SEARCHED):
        ids = listing.newest(store, scope, rulesets, indexes, cursor, limit + 1)
        now, found = load_readable_games(store, dict.fromkeys(ids[:limit], NO_LOG))
        for id in ids:
            if len(items) == limit or (id == ids[-1] and len(ids) > limit):
                break
            cursor, game = id, found[id].game if id in found else None
            if game and may(caller.actor, SEE_GAME, game) and wanted.tournament in (None, game.tournament):
                try:
                    items.append(show_game(game, viewer_of(game, caller), now, with_view=False))
                except Exception as error:
                    report_failure(id, error)
        else:
            return GamePage(items, None)
        if len(items) == limit:
            break
    return GamePage(items, cursor)
