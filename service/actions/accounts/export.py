"""All that the server holds about a player, as lines of JSON: `{"type": ..., "data": ...}`."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import json
from msgspec.structs import asdict, replace

from service.actions import exports, profiles, ratings, tokens
from service.actions.accounts.overview import read_overview
from service.actions.backend import Backend
from service.actions.callers import Caller, viewer_of
from service.actions.game_lists import GameFilter, load_listed, select_games
from service.actions.hosting.bots import list_bots
from service.actions.reading import DEFAULT_VIEWER
from service.actions.replays import read_replay
from service.actions.tournaments.steps import records_of
from service.domain.access import may
from service.domain.access.tournaments import SEE_TOURNAMENT
from service.domain.errors import Conflict, NotFound
from service.domain.notices import Notice
from service.domain.projection import show_game
from service.domain.tournaments.shown import show_entrant, show_tournament
from service.store import listing
from service.store.accounts import account_of
from service.store.clubs import ClubRows, newest_clubs
from service.store.notices import NOTICES_KEPT, read_feed
from service.store.players import Player
from service.store.tournaments import heads

Record = tuple[str, object]

_AT_A_TIME = 200


def export_account(backend: Backend, caller: Caller) -> Iterator[bytes]:
    """The gzip file, piece by piece."""
    player = profiles.own_player(backend.store, caller)
    exports.admit_export(caller)
    records = (record for part in _PARTS for record in part(backend, caller, player))
    return exports.compressed(caller, (json.encode({"type": type, "data": data}) + b"\n" for type, data in records))


def _account(backend: Backend, caller: Caller, player: Player) -> Iterator[Record]:
    former_names = account_of(backend.store, player.id).former_names
    yield "profile", profiles.profile_of(backend, player)
    yield "account", {**asdict(read_overview(backend, caller)), "former_names": former_names}
    for token in tokens.list_tokens(backend, caller):
        yield "token", token
    for entry in read_feed(backend.store, player.id, None, NOTICES_KEPT).entries:
        if isinstance(entry, Notice):
            yield "notice", entry


def _clubs_and_bots(backend: Backend, caller: Caller, player: Player) -> Iterator[Record]:
    """A player's own row is given whole, with the id and the address that otherwise only organisers see."""
    store = backend.store
    for club in newest_clubs(store, player.id):
        if row := ClubRows(store, club.id).member_of(player.id):
            details = {field: getattr(row, field) for field in ("name", "role", "team", "external_id", "email")}
            yield "club", {"id": club.id, "name": club.name, "member": details}
    for bot in list_bots(backend, caller, None).items:
        yield "bot", bot


def _ratings(backend: Backend, _: Caller, player: Player) -> Iterator[Record]:
    for rating in ratings.ratings_of(backend.store, player):
        before = None
        while steps := ratings.history(backend, player, rating.ruleset, before, _AT_A_TIME).items:
            yield from (("rating_step", {"ruleset": rating.ruleset, **asdict(step)}) for step in steps)
            before = steps[-1].games


def _tournaments(backend: Backend, caller: Caller, player: Player) -> Iterator[Record]:
    """A private tournament that the player may no longer see is given by its id alone."""
    before = None
    while ids := heads.newest(backend.store, [player.id], before, _AT_A_TIME):
        for id in ids:
            with suppress(NotFound):  # it has just been deleted
                records = records_of(backend, id)
                own = [show_entrant(entrant) for entrant in records.entrants_after() if entrant.has(player.id)]
                is_visible = may(caller.actor, SEE_TOURNAMENT, records.tournament)
                shown = show_tournament(records.tournament) if is_visible else {"id": id}
                yield "tournament", {"tournament": shown, "entrants": own}
        before = ids[-1]


def _games(backend: Backend, caller: Caller, _: Player) -> Iterator[Record]:
    """Each game as its player sees it, and its replay if it has one yet."""
    store, wanted = backend.store, GameFilter(player="me")
    selection = select_games(store, caller, wanted)
    while selection and (ids := listing.newest(store, selection, _AT_A_TIME)):
        for id, game, now in load_listed(store, caller, wanted, selection, ids):
            if game:
                with suppress(NotFound, Conflict):
                    yield "game", show_game(game, viewer_of(game, caller), now, with_view=False)
                    yield "replay", read_replay(backend, caller, id, DEFAULT_VIEWER, with_frames=False)
        selection = replace(selection, before=ids[-1])


_PARTS = (_account, _clubs_and_bots, _ratings, _tournaments, _games)
