"""How the expert picks a push: a survey of the whole range of pushes, and then closer looks at the best."""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from gamenight.games.tobogganists import mountain as board
from gamenight.games.tobogganists.bots.planner.runs import Array, Slope
from gamenight.games.tobogganists.mountain import PUSH_RANGES, SHAKE
from gamenight.games.tobogganists.schema import TobogganPush
from gamenight.games.tobogganists.state import TobogganState

SURVEYED, COMPARED = 2400, 400
"""The survey tries this many pushes once each, and judges some of them by their neighbours' results."""
ROUNDS = ((40, 40), (8, 160))
"""In each later round, the pushes that are kept and the runs that each gets."""
_LIKENESS = np.array([16, 110, 260], np.float32)
"""Pushes are neighbours within about these differences of line (mm), direction and speed."""
_CARRY = 0.3
"""How far a run is carried across by 1 mm/s of its push, in mm."""
_LOW, _HIGH = np.array(list(PUSH_RANGES.values())).T
_QUANTILES = np.array([NormalDist().inv_cdf((n + 0.5) / 512) for n in range(512)])


def best_push(state: TobogganState, worth: Sequence[float], suggested: Sequence[TobogganPush]) -> TobogganPush:
    """The push with most to expect, given the `worth` of each number of points. `suggested` ones skip the survey."""
    slope, worth_of = Slope(state.mountain, state.options.steepness), np.array(worth, np.float32)

    def try_out(pushes: Array, errors: Array) -> Array:
        x, direction, speed = np.moveaxis(pushes, -1, 0)
        across, aside, harder, drift = errors * state.options.shake / 100
        shots = np.broadcast_arrays(
            np.clip(x + SHAKE.x * across, 0, board.WIDTH),
            direction + (SHAKE.direction + SHAKE.direction_per_speed * speed) * aside,
            speed * (1 + SHAKE.speed_share * harder),
            SHAKE.drift * drift,
        )
        return worth_of[slope.points(*(field.ravel() for field in shots))].reshape(shots[0].shape)

    spread = _evenly_spread(0, SURVEYED, 7)
    pushes = np.rint(_LOW + (_HIGH - _LOW) * spread[4:].T)
    promise = _among_neighbours(pushes, try_out(pushes, _normal(spread[:4])))
    kept = pushes[np.argsort(-promise, kind="stable")[: ROUNDS[0][0] - len(suggested)]]
    pushes = np.array([*((push.x, push.direction, push.speed) for push in suggested), *kept])
    totals, runs_so_far = np.zeros(len(pushes)), 0
    for count, runs in ROUNDS:
        best = np.argsort(-totals, kind="stable")[:count]
        pushes, errors = pushes[best], _normal(_evenly_spread(runs_so_far, runs, 4))
        totals = totals[best] + try_out(pushes[:, None], errors).sum(axis=1)
        runs_so_far += runs
    return TobogganPush(*map(int, pushes[totals.argmax()]))


def _among_neighbours(pushes: Array, results: Array) -> Array:
    """For each of the first pushes, the mean result of those like it. One with few neighbours is marked down."""
    x, direction, speed = pushes.T
    line = x + _CARRY * speed * np.cos(np.radians(direction / 10))
    features = (np.array([line, direction, speed]) / _LIKENESS[:, None]).astype(np.float32)
    distances = sum((feature[:COMPARED, None] - feature) ** 2 for feature in features)
    weights = np.exp(-np.minimum(distances, 60) / 2)
    promise: Array = (weights * (results - results.mean())).sum(axis=1) / (weights.sum(axis=1) + 3)
    return promise


def _evenly_spread(first: int, count: int, dimensions: int) -> Array:
    """Points of Halton's sequence, as [dimension, point]. They cover the unit cube more evenly than random ones."""
    bases = np.array([7, 3, 5, 2, 11, 13, 17][:dimensions])[:, None]
    digits, place = np.arange(first + 1, first + count + 1) * np.ones_like(bases), 1.0 / bases
    points = np.zeros(digits.shape)
    while digits.any():
        digits, digit = np.divmod(digits, bases)
        points, place = points + digit * place, place / bases
    return points


def _normal(shares: Array) -> Array:
    deviations: Array = _QUANTILES[(shares * len(_QUANTILES)).astype(int)]
    return deviations
