"""Adding up what each entrant has earned in its matches."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from service.domain.tournaments.model import Match, MatchResult, Tournament
from service.domain.tournaments.results import DIGITS, match_points, outcome_against
from service.domain.tournaments.terms import Points


class Tally:
    """One entrant's totals."""

    def __init__(self) -> None:
        self.exact_points = 0.0
        self.wins = self.draws = self.losses = self.byes = 0
        self.places: Counter[int] = Counter()
        """How often it had each rank at its table."""
        self.margin = 0.0
        """Its scores in the games less its rivals' average, so that more is better."""
        self.rivals: list[str] = []
        """A rival for each meeting. The next two lists are in the same order."""
        self.outcomes: list[float] = []
        """1 for a win against that rival, 0.5 for a draw and 0 for a loss."""
        self.rivals_at_table: list[int] = []

    @property
    def points(self) -> float:
        """Rounded, so that equal sums compare equal. Adding 0.0 turns -0.0 into 0.0."""
        return round(self.exact_points, DIGITS) + 0.0


def tally_matches(tournament: Tournament, entrants: Iterable[str], matches: Iterable[Match]) -> dict[str, Tally]:
    """The totals of each of these entrants, who must include everybody in the matches."""
    tallies = {id: Tally() for id in entrants}
    for match in matches:
        if match.result:
            _add_result(tournament, match.entrants, match.result, tallies)
    return tallies


def _add_result(tournament: Tournament, table: tuple[str, ...], result: MatchResult, tallies: dict[str, Tally]) -> None:
    rivals, total_score = len(table) - 1, sum(result.scores)
    for place, (points, outcomes) in enumerate(_earnings(result.ranks, result.forfeited, tournament.terms.points)):
        tally = tallies[table[place]]
        tally.exact_points += points
        if not rivals:
            if not result.forfeited[place]:
                tally.byes += 1
            continue
        tally.places[result.ranks[place]] += 1
        tally.rivals += table[:place] + table[place + 1 :]
        tally.outcomes += outcomes
        tally.rivals_at_table += [rivals] * rivals
        if (worst := min(outcomes)) == 1:
            tally.wins += 1
        elif worst:
            tally.draws += 1
        else:
            tally.losses += 1
        margin = result.scores[place] - (total_score - result.scores[place]) / rivals
        tally.margin += -margin if tournament.lowest_wins else margin


@lru_cache(maxsize=1024)
def _earnings(
    ranks: tuple[int, ...], forfeited: tuple[bool, ...], points: Points | None
) -> list[tuple[float, list[float]]]:
    """For each place at a table, its points and its outcome against each rival. Cached, since results repeat."""
    result, places = MatchResult(ranks, (), (), forfeited, "play"), range(len(ranks))
    return [
        (earned, [outcome_against(result, place, rival) for rival in places if rival != place])
        for place, earned in enumerate(match_points(result, points))
    ]
