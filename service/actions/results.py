"""What follows by itself from the end of a game or the coming of a time. All of it is safe to repeat."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from service.actions.backend import Backend
from service.actions.changes import change_game
from service.actions.ratings import rate_games
from service.actions.tournaments.steps import take_step
from service.domain.game import AnyGame
from service.domain.tournaments.rated import unrate_if_cancelled
from service.store import queues
from service.store.games import NO_LOG, load_games
from service.store.store import Store
from service.store.tournaments.heads import load_head
from service.store.tournaments.keys import DELETED
from service.store.write import Write


def take_results(backend: Backend, ids: Sequence[str]) -> None:
    """Rate ended games, and give each tournament all of its games in one step."""
    store = backend.store
    _, found = load_games(store, dict.fromkeys(ids, NO_LOG))
    ended = sorted((stored.game for stored in found.values()), key=lambda game: game.last_active)
    rate_games(store, _that_count(store, ended))
    by_tournament: dict[str, list[AnyGame]] = defaultdict(list)
    for game in ended:
        if game.tournament:
            by_tournament[game.tournament].append(game)
    for tournament, games in by_tournament.items():
        take_step(backend, tournament, games)
    store.commit([Write().unschedule(queues.RESULTS, id) for id in ids])


def _that_count(store: Store, ended: Sequence[AnyGame]) -> list[AnyGame]:
    """The games to rate. One that ended just after its tournament was cancelled learns of that only here."""
    games = {game.id: game for game in ended if game.counts and game.result}
    for tournament_id in {game.tournament for game in games.values() if game.tournament}:
        stored = load_head(store, tournament_id) or load_head(store, tournament_id, DELETED)
        if stored and stored.tournament.status == "cancelled":
            for id in [id for id, game in games.items() if game.tournament == tournament_id]:
                games[id] = change_game(store, id, partial(unrate_if_cancelled, stored.tournament)).game
    return [game for game in games.values() if game.counts]
