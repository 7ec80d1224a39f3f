"""Lists of games."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, get_args

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller, viewer_of
from service.actions.pages import Cursor
from service.actions.pause import ReaderPause
from service.domain.access import may
from service.domain.access.games import SEE_GAME
from service.domain.errors import Invalid
from service.domain.game import AnyGame, Now, Status
from service.domain.games import find_ruleset
from service.domain.matchups import PlayerOutcome, house_rival
from service.domain.names import name_key
from service.domain.projection import ShownGame, show_game
from service.store import cursors, listing
from service.store.games import NO_LOG, load_readable_games, report_failure
from service.store.ids import TIME_DIGITS, first_id_at
from service.store.listing import Selection
from service.store.players import find_player
from service.store.store import Store
from service.store.voids import load_voids

_PAGES_SEARCHED = 5
_PAGE_BYTES = 1_000_000
_FIRST_BATCH, _LARGEST_BATCH = 8, 64
"""A game with a big deck is 150 KB. Batches start small and double, so a page of those is full before a big batch."""


class GamePage(Struct, frozen=True):
    """Games, newest first, without their views."""

    items: list[ShownGame]
    next: Cursor


class GameFilter(Struct, frozen=True):
    ruleset: str | None = None
    statuses: Sequence[Status] = get_args(Status)
    player: str | None = None
    rival: str | None = None
    outcome: PlayerOutcome | None = None
    tournament: str | None = None
    ladder: str | None = None
    open: bool | None = None
    since: datetime | None = None
    until: datetime | None = None

    def is_in_contest(self, game: AnyGame) -> bool:
        return self.tournament in (None, game.tournament) and self.ladder in (None, game.ladder)


def list_games(backend: Backend, caller: Caller, wanted: GameFilter, cursor: str | None, limit: int) -> GamePage:
    """A page is short if its games are big, and may be empty where many in a row are hidden or do not fit."""
    store = backend.store
    if not (selection := select_games(store, caller, wanted)):
        return GamePage([], None)
    if cursor:
        selection = replace(selection, before=min(selection.before, _position_of(store, selection, cursor)))
    items: list[Any] = []
    size, is_full, voids = 0, False, load_voids(store)[0]
    for _ in range(_PAGES_SEARCHED):
        ids = listing.newest(store, selection, limit + 1)
        if not ids:
            return GamePage(items, None)
        for id, game, now in load_listed(store, caller, wanted, selection, ids[:limit]):
            last_id, last_is_shown = id, game is not None
            if game and (item := _encode_item(voids.applied_to(game), caller, now)):
                items.append(item)
                size += len(item)
            if is_full := len(items) == limit or size > _PAGE_BYTES:
                break
        if last_id == ids[-1]:
            return GamePage(items, None)
        if is_full:
            break
        selection = replace(selection, before=last_id)
    return GamePage(items, last_id if last_is_shown else cursors.seal(store, last_id))


def _encode_item(game: AnyGame, caller: Caller, now: Now) -> Raw | None:
    """Encode each game by itself, because a whole page with big decks would take too long in one call."""
    try:
        return Raw(json.encode(show_game(game, viewer_of(game, caller), now, with_view=False)))
    except Exception as error:
        report_failure(game.id, error)
        return None


def load_listed(
    store: Store, caller: Caller, wanted: GameFilter, selection: Selection, ids: Sequence[str]
) -> Iterator[tuple[str, AnyGame | None, Now]]:
    """Each id with its game, or with None if that does not fit or the caller may not see it."""
    actor, pause = caller.actor, ReaderPause()
    count = _FIRST_BATCH
    while ids:
        batch, ids, count = ids[:count], ids[count:], min(2 * count, _LARGEST_BATCH)
        now, found = load_readable_games(store, dict.fromkeys(batch, NO_LOG))
        for id in batch:
            pause()
            game = found[id].game if id in found else None
            fits = game and may(actor, SEE_GAME, game) and wanted.is_in_contest(game)
            yield id, game if game and fits and selection.holds(game) else None, now


def select_games(store: Store, caller: Caller, wanted: GameFilter) -> Selection | None:
    """Look up the names in a filter. Gives None if no game can fit it."""
    rulesets = listing.known_rulesets(store)
    if wanted.ruleset is not None:
        rulesets = [wanted.ruleset if wanted.ruleset in rulesets else find_ruleset(wanted.ruleset).id]
    for field in ("rival", "outcome"):
        if getattr(wanted, field) and wanted.player is None:
            raise Invalid(field, f"Say whose {field} you mean, with `player`.")
    contest = listing.ladder_scope(wanted.ladder) if wanted.ladder else wanted.tournament
    scope = _player_id(store, caller, wanted.player) if wanted.player else contest or listing.PUBLIC
    statuses = [status for status in wanted.statuses if status == "finished" or not wanted.outcome]
    if scope is None or not statuses:
        return None
    return Selection(
        scope=scope,
        rulesets=rulesets,
        statuses=statuses,
        open=wanted.open,
        rival=wanted.rival and (_player_id(store, caller, wanted.rival) or house_rival(wanted.rival)),
        outcome=wanted.outcome,
        first=first_id_at(wanted.since) if wanted.since else "",
        before=first_id_at(wanted.until) if wanted.until else listing.AFTER_EVERY_ID,
    )


def _player_id(store: Store, caller: Caller, name: str) -> str | None:
    if name_key(name) == "me":
        return caller.as_player().player
    player = find_player(store, name)
    return player.id if player else None


def _position_of(store: Store, selection: Selection, cursor: str) -> str:
    """The id below which the next page begins. A cursor is the last game's id, sealed if that was not shown."""
    if id := cursors.unseal(store, cursor):
        return id
    position = re.sub("[^0-9a-z].*", "", cursor, flags=re.DOTALL)
    if selection.scope == listing.PUBLIC or len(position) <= TIME_DIGITS:
        return position
    if load_readable_games(store, {position: NO_LOG})[1]:
        return position
    # Take only the time from an id that no game has. Otherwise made-up cursors could home in on a hidden game's id.
    return position[:TIME_DIGITS] + listing.AFTER_EVERY_ID
