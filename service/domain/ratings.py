"""OpenSkill ratings (Weng and Lin's Plackett-Luce model), for any number of sides and for teams."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Struct

from service.domain.game import AnyGame


class Rating(Struct, frozen=True):
    mu: float = 25
    sigma: float = 25 / 3
    games: int = 0

    @property
    def ordinal(self) -> float:
        """What the player's skill is almost surely above. Leaderboards go by it, so that luck cannot top them."""
        return self.mu - 3 * self.sigma


@cache
def _model() -> Any:
    from openskill.models import PlackettLuce

    return PlackettLuce()


def rate(game: AnyGame, before: Mapping[str, Rating]) -> dict[str, Rating]:
    """Each player's rating after a finished, rated game. One who filled both seats of a pair is rated once."""
    assert game.result
    model, sides = _model(), game.rules.sides(game.state)
    players = [[game.seats[seat].player or "" for seat in side] for side in sides]
    teams = [[model.rating(before[player].mu, before[player].sigma) for player in team] for team in players]
    rated = model.rate(teams, ranks=[game.result.ranks[side[0]] for side in sides])
    return {
        player: Rating(after.mu, after.sigma, before[player].games + 1)
        for team, afters in zip(players, rated, strict=True)
        for player, after in zip(team, afters, strict=True)
    }
