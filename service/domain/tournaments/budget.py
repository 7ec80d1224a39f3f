"""An organiser's budget: how many games all their tournaments may hold together, until they delete some.

A tournament reserves the games that it expects to play when it starts, and more whenever it grows. So it is refused
at the request that asks too much, and never stops half way. Once it has ended it counts for what it holds.
"""

from service.domain.errors import Conflict
from service.domain.tournaments.formats import format_of
from service.domain.tournaments.ledger import Ledger


def reserve_games(ledger: Ledger) -> None:
    """Reserve the games that the tournament now expects, or refuse if they exceed the organiser's budget."""
    tournament = ledger.tournament
    needed = format_of(ledger.terms).expected_matches(tournament) * ledger.terms.games_per_match
    if needed <= tournament.budgeted_games:
        return
    if (allowance := ledger.records.allowance) and needed > allowance.left:
        raise Conflict(
            "over_budget",
            f"This tournament would come to {needed:,} games, and its organiser has room for {allowance.left:,}. "
            f"One organiser's tournaments are limited to {allowance.budget} (GAMENIGHT_MAX_TOURNAMENT_GAMES) in all. "
            "Make it smaller, or delete an old one.",
        )
    ledger.change(budgeted_games=needed)


def release_unplayed_games(ledger: Ledger) -> None:
    """Count an ended tournament for what it holds. A match with no game, such as a bye, counts as one game."""
    ledger.change(budgeted_games=max(ledger.tournament.games, ledger.tournament.matches))
