"""OpenSkill ratings (Weng and Lin's Plackett-Luce model), for any number of sides and for teams."""

from collections.abc import Mapping, Sequence
from datetime import datetime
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


class RatedGame(Struct, frozen=True, array_like=True):
    """All that rating a game needs, so that it can be rated again when the game itself is gone."""

    id: str
    created_at: datetime
    ended_at: datetime
    tournament: str | None
    sides: list[list[str]]
    """The id of the player in each seat of each side."""
    ranks: list[int]
    """By side."""
    names: dict[str, str]
    """By player's id."""

    @classmethod
    def of(cls, game: AnyGame) -> "RatedGame":
        assert game.result and game.ended_at
        sides = game.rules.sides(game.state)
        return cls(
            id=game.id,
            created_at=game.created_at,
            ended_at=game.ended_at,
            tournament=game.tournament,
            sides=[[game.seats[seat].player or "" for seat in side] for side in sides],
            ranks=[game.result.ranks[side[0]] for side in sides],
            names={seat.player: seat.name or "" for seat in game.seats if seat.player},
        )


@cache
def _model() -> Any:
    from openskill.models import PlackettLuce

    return PlackettLuce()


def rate(sides: Sequence[Sequence[str]], ranks: Sequence[int], before: Mapping[str, Rating]) -> dict[str, Rating]:
    """Each player's rating after a game. One who filled both seats of a pair is rated once."""
    model = _model()
    teams = [[model.rating(before[player].mu, before[player].sigma) for player in side] for side in sides]
    return {
        player: Rating(after.mu, after.sigma, before[player].games + 1)
        for side, team in zip(sides, model.rate(teams, ranks=list(ranks)), strict=True)
        for player, after in zip(side, team, strict=True)
    }
