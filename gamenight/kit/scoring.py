"""From points to places."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from msgspec import Struct

from gamenight.kit.schema import ScoreLine, ScoreSheet, Sides


class Outcome(Struct, frozen=True):
    """How a game ended. `ranks` (1 is best) and `scores` are by seat; teammates share a rank."""

    ranks: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]


@cache
def each_alone(seats: int) -> Sides:
    """The sides of a game without teams."""
    return tuple((seat,) for seat in range(seats))


def score_sheet(seats: int, lines: Iterable[ScoreLine], unit: str, *, lowest_wins: bool = False) -> ScoreSheet:
    """A score sheet whose totals are added up from its lines."""
    lines = tuple(lines)
    totals = tuple(sum(line.points for line in lines if line.counts and seat in line.seats) for seat in range(seats))
    return ScoreSheet(unit, lowest_wins, totals, lines)


def rank_sides(sides: Sides, merits: Sequence[Any]) -> tuple[int, ...]:
    """Ranks by seat from a merit for each side, the greater the better. Equal sides share a rank: 1, 2, 2, 4."""
    ranks = {
        seat: 1 + sum(other > merit for other in merits)
        for side, merit in zip(sides, merits, strict=True)
        for seat in side
    }
    return tuple(ranks[seat] for seat in range(len(ranks)))


def ranked_first(ranks: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, rank in enumerate(ranks) if rank == 1)


def most_points_win(sides: Sides, totals: tuple[int, ...]) -> Outcome:
    """The outcome of a game in which the highest total wins, with no tie-break. Teammates must have equal totals."""
    ranks = rank_sides(sides, [totals[side[0]] for side in sides])
    return Outcome(ranks, totals, ranked_first(ranks))


def devil_points(ranks: Sequence[int]) -> tuple[int, ...]:
    """Russ Williams's league score: +1 for each player who did worse than you, -1 for each who did better."""
    return tuple(sum((other > rank) - (other < rank) for other in ranks) for rank in ranks)
