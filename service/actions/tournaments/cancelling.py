"""What cancelling a tournament does to its games."""

from functools import partial

from service.actions.changes import change_games
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.rated import unrate_if_cancelled
from service.store.store import Store

_GAMES_AT_A_TIME = 50


def unrate_games_in_play(store: Store, ledger: Ledger) -> None:
    """Mark a cancelled tournament's games as no longer rated. If this is cut short, each is marked when it ends.

    It is not part of the cancellation's commit, which would keep losing races to the games' moves.
    """
    unrate = partial(unrate_if_cancelled, ledger.tournament)
    edits = [(game, unrate) for match in ledger.current.values() for game in match.running]
    for start in range(0, len(edits), _GAMES_AT_A_TIME):
        change_games(store, edits[start : start + _GAMES_AT_A_TIME])
