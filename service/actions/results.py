"""What follows by itself from the end of a game or the coming of a time. All of it is safe to repeat."""

from collections import defaultdict
from collections.abc import Sequence

from service.actions.backend import Backend
from service.actions.ratings import rate_game
from service.actions.tournaments.steps import change_tournament
from service.domain.game import AnyGame
from service.domain.tournaments import director
from service.store import queues
from service.store.games import NO_LOG, load_games
from service.store.store import Store
from service.store.write import Write


def take_results(backend: Backend, ids: Sequence[str]) -> None:
    """Rate ended games, and give each tournament all of its games in one step."""
    store = backend.store
    _, found = load_games(store, dict.fromkeys(ids, NO_LOG))
    by_tournament: dict[str, list[AnyGame]] = defaultdict(list)
    for game in sorted((stored.game for stored in found.values()), key=lambda game: game.last_active):
        if game.rated and game.result:
            rate_game(store, game)
        if game.tournament:
            by_tournament[game.tournament].append(game)
    for tournament, games in by_tournament.items():
        _step(store, tournament, games)
    store.commit([Write().unschedule(queues.RESULTS, id) for id in ids])


def take_steps(backend: Backend, ids: Sequence[str]) -> None:
    for id in ids:
        _step(backend.store, id, [])


def _step(store: Store, id: str, games: Sequence[AnyGame]) -> None:
    change_tournament(store, id, lambda ledger, _: director.record(ledger, games), in_worker=True)
