"""How the expert picks a push: a survey of the whole range of pushes, and then a closer look at the best."""

from collections.abc import Sequence
from functools import cache
from statistics import NormalDist

import numpy as np

from gamenight.games.tobogganists import mountain as board
from gamenight.games.tobogganists.bots.planner.runs import Array, Slope
from gamenight.games.tobogganists.mountain import PUSH_RANGES, SHAKE
from gamenight.games.tobogganists.schema import TobogganPush
from gamenight.games.tobogganists.state import TobogganState

SURVEYED, COMPARED = 2000, 300
"""The survey tries this many pushes once each, and judges the first of them by their neighbours' results."""
FINALISTS, FINAL_RUNS = 22, 110
_LIKENESS = np.array([20, 110, 280], np.float32)
"""Pushes are neighbours within about these differences of line (mm), direction and speed."""
_CARRY = 0.3
"""How far a run is carried across by 1 mm/s of its push, in mm."""
_LOW, _HIGH = np.array(list(PUSH_RANGES.values())).T
_QUANTILES = np.array([NormalDist().inv_cdf((n + 0.5) / 512) for n in range(512)])


def best_push(state: TobogganState, worth: Sequence[float]) -> TobogganPush:
    """The push with most to expect, given the `worth` of each number of points."""
    slope, worth_of = Slope(state.mountain, state.options.steepness), np.array(worth, np.float32)

    def try_out(pushes: Array, errors: Array) -> Array:
        """The worth of runs from pushes ([..., field]) with errors in standard deviations ([field of a shot, ...])."""
        x, direction, speed = np.moveaxis(pushes, -1, 0)
        across, aside, harder, drift = errors * state.options.shake / 100
        shots = np.broadcast_arrays(
            np.clip(x + SHAKE.x * across, 0, board.WIDTH),
            direction + (SHAKE.direction + SHAKE.direction_per_speed * speed) * aside,
            speed * (1 + SHAKE.speed_share * harder),
            SHAKE.drift * drift,
        )
        return worth_of[slope.points(*(field.ravel() for field in shots))].reshape(shots[0].shape)

    pushes, errors = _survey()
    promise = _among_neighbours(pushes, try_out(pushes, errors))
    finalists = pushes[np.argsort(-promise, kind="stable")[:FINALISTS]]
    totals = try_out(finalists[:, None], _normal(_evenly_spread(FINAL_RUNS, 4))).sum(axis=1)
    return TobogganPush(*map(int, finalists[totals.argmax()]))


@cache
def _survey() -> tuple[Array, Array]:
    """Pushes whose lines stay on the mountain, and a shake for each.

    Many are at full speed or from a corner of the summit, where the best push often is: it has least time to drift.
    """
    spread = _evenly_spread(3 * SURVEYED, 7)
    x, speed = np.clip(-100 + 800 * spread[4], _LOW[0], _HIGH[0]), np.minimum(300 + 1900 * spread[5], _HIGH[2])
    line = 70 + 460 * spread[6]
    direction = 10 * np.degrees(np.arccos(np.clip((line - x) / _CARRY / speed, -1, 1)))
    legal = np.flatnonzero((direction >= _LOW[1]) & (direction <= _HIGH[1]))[:SURVEYED]
    return np.rint([x, direction, speed]).T[legal], _normal(spread[:4, legal])


def _among_neighbours(pushes: Array, results: Array) -> Array:
    """For each of the first pushes, the mean result of those like it. One with few neighbours is marked down."""
    x, direction, speed = pushes.T
    line = x + _CARRY * speed * np.cos(np.radians(direction / 10))
    features = (np.array([line, direction, speed]) / _LIKENESS[:, None]).astype(np.float32)
    distances = sum((feature[:COMPARED, None] - feature) ** 2 for feature in features)
    weights = np.exp(-np.minimum(distances, 60) / 2)
    promise: Array = (weights * (results - results.mean())).sum(axis=1) / (weights.sum(axis=1) + 3)
    return promise


def _evenly_spread(count: int, dimensions: int) -> Array:
    """Points of Halton's sequence, as [dimension, point]. They cover the unit cube more evenly than random ones."""
    bases = np.array([7, 3, 5, 2, 11, 13, 17][:dimensions])[:, None]
    digits, place = np.arange(1, count + 1) * np.ones_like(bases), 1.0 / bases
    points = np.zeros(digits.shape)
    while digits.any():
        digits, digit = np.divmod(digits, bases)
        points, place = points + digit * place, place / bases
    return points


def _normal(shares: Array) -> Array:
    deviations: Array = _QUANTILES[(shares * len(_QUANTILES)).astype(int)]
    return deviations
