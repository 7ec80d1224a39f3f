"""What the rest of a performance is worth between turns: dynamic programming over the flags left and where they stand.

Only the flags that a zone has over the emptiest matter for the bonus. Those six numbers, each cut off at three, are
a *spread*. Each turn goes to another zone, spends a flag for each puck, and may spend one more on a second try.
"""

from functools import cache, lru_cache

import numpy as np

from gamenight.games.triple_lyndig import rink
from gamenight.games.triple_lyndig.bots.planner.lies import QUALITY, ring_odds
from gamenight.games.triple_lyndig.bots.planner.slides import BULLSEYES, Array
from gamenight.games.triple_lyndig.performance import BONUS_PER_FLAG

PERFECT_TURN = {1: 37.0, 2: 76.0}
"""What an ordinary hand scores on perfect, by the size of the team."""
_SECOND_TRY_GAINS = (0.0, 0.25, 0.4, 0.65)
"""Equally likely gains from one more flick, as shares of a perfect turn."""
_ZONE_RICHNESS = np.array([1.0, 1.08, 1.0, 0.92, 1.0, 0.92])
"""Some of the best cards can be played only along the top, or in the middle."""
_LUCK = 0.1
"""How much cards and obstacles sway the choice of a zone, as a share of a perfect turn."""
_SHAPE = (4,) * len(rink.ZONES)


def rest_of_performance(counts: Array, zones: Array, left: int, size: int, shake: int) -> Array:
    """The points still to come, bonus included, with these flags in each zone ([..., zone]) and the team in `zones`."""
    spread, bonus = _spread_and_bonus(counts)
    worth: Array = bonus + _table(left, size, shake)[spread, zones]
    return worth


def soft_max(values: Array, luck: float) -> Array:
    """The best value to expect along the last axis, if each will be swayed by about `luck` before one is chosen."""
    best = values.max(axis=-1)
    smooth: Array = best + luck * np.log(np.exp((values - best[..., None]) / luck).sum(axis=-1))
    return smooth


def _spread_and_bonus(counts: Array) -> tuple[Array, Array]:
    fewest = counts.min(axis=-1)
    digits = np.moveaxis(counts - fewest[..., None], -1, 0)
    return np.asarray(np.ravel_multi_index(tuple(digits), _SHAPE, mode="clip")), BONUS_PER_FLAG * fewest


@cache
def _planting(flags: int) -> tuple[Array, Array]:
    """The new spread, and the bonus gained, when these flags go into a zone. Both are [spread, zone]."""
    counts = np.indices(_SHAPE).reshape(len(_SHAPE), -1).T
    return _spread_and_bonus(counts[:, None] + flags * np.eye(len(_SHAPE), dtype=int))


@lru_cache(maxsize=128)
def _table(left: int, size: int, shake: int) -> Array:
    """The points to come, as [spread, the team's zone]."""
    if left < size:
        return np.zeros((int(np.prod(_SHAPE)), len(rink.ZONES)), np.float32)

    def after(flags: int) -> Array:
        spread, bonus = _planting(flags)
        worth: Array = bonus + _table(left - flags, size, shake)[spread, rink.ZONES]
        return worth

    perfect, arrived = PERFECT_TURN[size], after(size)
    if left > size:
        tried_again = after(size + 1)
        arrived = np.mean([np.maximum(arrived, gain * perfect + tried_again) for gain in _SECOND_TRY_GAINS], axis=0)
    return soft_max((arrived[:, None] + _turn_points(size, shake)).astype(np.float32), _LUCK * perfect)


@lru_cache(maxsize=8)
def _turn_points(size: int, shake: int) -> Array:
    """The points to expect from one flick each, as [from zone, to zone]."""
    points = np.full((len(rink.ZONES),) * 2, -np.inf)
    for (start, end), distance in np.ndenumerate(np.abs(BULLSEYES - BULLSEYES[:, None])):
        if start != end:
            quality = ring_odds(float(distance), shake) @ QUALITY[:3]
            points[start, end] = PERFECT_TURN[size] * _ZONE_RICHNESS[end] * quality ** (0.5 + size / 2)
    return points
