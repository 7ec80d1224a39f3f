"""The bots of an arena."""

from collections.abc import Callable
from functools import cache

from service.domain.chance import Chance
from service.domain.errors import Invalid
from service.domain.games import HOUSE_BOTS
from service.domain.referee import Referee
from service.domain.wire import Move

Entrant = Callable[[Referee, int, Chance], Move]
"""Chooses a seat's move. It is trusted to pass on only what that seat may see."""


@cache
def load_entrant(ruleset: str, name: str) -> Entrant:
    """The house bot of this name."""
    house = HOUSE_BOTS[ruleset]
    if name not in house:
        raise Invalid("bot", f"{name!r} is not a house bot ({', '.join(house)}).")
    return lambda referee, seat, rng: house[name](referee.game.rules.view(referee.game.state, seat), rng)
