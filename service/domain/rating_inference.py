"""Working out a deleted game's sides and ranks from what it did to its players' ratings.

Release 1 kept only those changes, and retention may have deleted the game itself.
"""

from collections.abc import Mapping

from gamenight.kit.scoring import each_alone, rank_sides
from service.domain.ratings import Rating, rate

_EXACT = 1e-9
_DRIFT = 25 / 300
"""OpenSkill's `tau`: the uncertainty that is added before each game."""


def infer_result(before: Mapping[str, Rating], after: Mapping[str, Rating]) -> tuple[list[list[str]], list[int]]:
    """The sides and ranks that give these ratings, or else the nearest that a short search finds."""
    # A player's gain is their side's gain times their own variance, so teammates have the same quotient.
    gains = {p: (after[p].mu - before[p].mu) / (before[p].sigma ** 2 + _DRIFT**2) for p in before}
    players = sorted(gains, key=gains.__getitem__, reverse=True)
    teams: dict[float, list[str]] = {}
    for player in players:
        teams.setdefault(round(gains[player], 9), []).append(player)
    layouts = [[[player] for player in players]]
    if 1 < len(teams) < len(players):
        size = max(map(len, teams.values()))
        filled = [team * (size // len(team)) for team in teams.values()]  # one player may fill both seats of a pair
        layouts += [list(teams.values()), filled]
    if len(teams) == len(players) == 2:
        layouts.append([[player, player] for player in players])
    _, ranks, sides = min((*_fit_ranks(sides, before, after), sides) for sides in layouts)
    return sides, ranks


def _fit_ranks(
    sides: list[list[str]], before: Mapping[str, Rating], after: Mapping[str, Rating]
) -> tuple[float, list[int]]:
    """The error of the best ranks, and those ranks. From the order given, one side is moved while that helps."""

    def scored(ranks: list[int]) -> tuple[float, list[int]]:
        rated = rate(sides, ranks, before)
        return sum(abs(rated[p].mu - after[p].mu) + abs(rated[p].sigma - after[p].sigma) for p in after), ranks

    def moved(ranks: list[int], side: int, place: float) -> list[int]:
        merits = [-place if other == side else -rank for other, rank in enumerate(ranks)]
        return list(rank_sides(each_alone(len(ranks)), merits))

    count = len(sides)
    best = min(scored(list(range(1, count + 1))), scored([1] * count))
    places = [half / 2 for half in range(1, 2 * count + 2)]  # level with each rank, and between them
    while best[0] > _EXACT:
        nearby = min(scored(moved(best[1], side, place)) for side in range(count) for place in places)
        if nearby[0] >= best[0]:
            break
        best = nearby
    return best
