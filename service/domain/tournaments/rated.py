"""Which games of a rated tournament count for ratings."""

from collections.abc import Collection

from service.domain.referee import Referee
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Match, Member, Tournament
from service.domain.verdicts import Verdict


def verdict_at_the_deal(ledger: Ledger, match: Match, members: Collection[Member]) -> Verdict | None:
    """Why a new game of this match will not count, if there is a reason."""
    if not ledger.terms.rated:
        return None
    if ledger.terms.private:
        return "private"
    if any(member.house for member in members):
        return "house_bot"
    if any(member.guest for member in members):
        return "guest"
    if any(ledger.entrants[id].removed for id in match.absent):
        return "entrant_removed"
    return "withdrawal" if match.absent else None


def is_under_daily_limit(ledger: Ledger) -> bool:
    """An organiser who plays could otherwise arrange any number of rated games against a second account.

    A club's tournament is always under the limit, since any of its entrants may be one of its organisers.
    """
    if ledger.terms.club:
        return ledger.terms.rated
    organiser = ledger.tournament.organiser.player
    members = (member for entrant in ledger.entrants.values() for member in entrant.members)
    return ledger.terms.rated and any(organiser and organiser in (member.player, member.owner) for member in members)


class Departure:
    """Resigns the games of the entrant who leaves in this step.

    A removal changes no rating. A withdrawal is a rated loss in one game, the first in which somebody has moved.
    """

    def __init__(self, ledger: Ledger) -> None:
        self._removed = any(entrant.removed for entrant in ledger.changed_entrants.values())
        self._has_lost = False

    def resign(self, referee: Referee, seat: int) -> None:
        game = referee.game
        if game.over or game.seats[seat].out:
            return
        if self._removed:
            referee.unrate("entrant_removed")
        elif self._has_lost or not game.anybody_moved:
            referee.unrate("withdrawal")
        elif game.counts:
            self._has_lost = True
        referee.resign(seat)


def unrate_if_cancelled(tournament: Tournament, referee: Referee) -> None:
    """Games that had ended before the cancellation still count, or an organiser could cancel away their losses."""
    ended_at, cancelled_at = referee.game.ended_at, tournament.ended_at
    if tournament.status == "cancelled" and cancelled_at and (ended_at is None or ended_at > cancelled_at):
        referee.unrate("tournament_cancelled")
