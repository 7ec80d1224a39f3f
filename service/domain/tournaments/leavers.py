"""Striking out the results of an entrant that leaves a round robin before half-way.

Otherwise those who met it late would get free wins, and those who met it early would have had to earn theirs.
"""

from collections.abc import Collection

from msgspec.structs import replace

from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Match, MatchResult
from service.domain.tournaments.results import ranked


def is_before_half_way(ledger: Ledger, id: str) -> bool:
    """Whether the entrant has played fewer than half of its matches to their end. Byes are not matches."""
    played = unplayed = 0
    for match in ledger.matches():
        if id in match.entrants and len(match.entrants) > 1:
            if match.result and id not in match.absent:
                played += 1
            else:
                unplayed += 1
    tournament, plan = ledger.tournament, ledger.plan()
    planned = plan.rounds[tournament.round + 1 - plan.first_round :] if plan else []
    byes_to_come = sum((id,) in tables for tables in planned)
    unplayed += (tournament.rounds or 0) - tournament.round - byes_to_come
    return played == 0 or played < unplayed


def without_leavers(match: Match, struck_out: Collection[str]) -> Match | None:
    """A decided match as if those who are struck out had not been at the table. None if that leaves no contest."""
    kept = [place for place, id in enumerate(match.entrants) if id not in struck_out]
    if len(kept) == len(match.entrants) or not (result := match.result):
        return match
    if len(kept) < 2:
        return None
    counted = MatchResult(
        ranked([-result.ranks[place] for place in kept]),
        tuple(result.game_points[place] for place in kept),
        tuple(result.scores[place] for place in kept),
        tuple(result.forfeited[place] for place in kept),
        result.decided_by,
    )
    return replace(match, entrants=tuple(match.entrants[place] for place in kept), result=counted)
