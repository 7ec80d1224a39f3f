"""What follows by itself from the end of a game or the coming of a time. All of it is safe to repeat."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from service.actions.backend import Backend
from service.actions.ratings import rate_game
from service.actions.tournaments.steps import change_tournament
from service.domain.game import AnyGame
from service.domain.tournaments import director
from service.store import queues
from service.store.connection import is_unavailable
from service.store.games import NO_LOG, load_games
from service.store.store import Store
from service.store.write import Write

log = logging.getLogger(__name__)


@contextmanager
def _log_and_continue(what: str) -> Iterator[None]:
    """One failure must not hold up the rest: it is logged, and its work falls due again when the lease ends."""
    try:
        yield
    except Exception as error:
        if is_unavailable(error):
            raise
        log.exception("%s failed", what)


def take_results(backend: Backend, ids: Sequence[str]) -> None:
    """Rate ended games, and give each tournament all of its games in one step."""
    store = backend.store
    _, found = load_games(store, dict.fromkeys(ids, NO_LOG))
    done = [id for id in ids if id not in found]
    batches: dict[str | None, list[AnyGame]] = defaultdict(list)
    for game in sorted((stored.game for stored in found.values()), key=lambda game: game.last_active):
        with _log_and_continue(f"Rating the game {game.id}"):
            if game.rated and game.result:
                rate_game(store, game)
            batches[game.tournament].append(game)
    for tournament, games in batches.items():
        with _log_and_continue(f"Recording results in the tournament {tournament}"):
            if tournament:
                _step(store, tournament, games)
            done += [game.id for game in games]
    store.commit([Write().unschedule(queues.RESULTS, id) for id in done])


def take_steps(backend: Backend, ids: Sequence[str]) -> None:
    for id in ids:
        with _log_and_continue(f"A step of the tournament {id}"):
            _step(backend.store, id, [])


def _step(store: Store, id: str, games: Sequence[AnyGame]) -> None:
    change_tournament(store, id, lambda ledger, _: director.record(ledger, games), in_worker=True)
