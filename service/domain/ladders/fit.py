"""One fit of every contender's strength to all the games of a ladder.

The model is Bradley-Terry, which at bigger tables is Plackett-Luce: the chance that one side finishes above another
depends only on the difference of their strengths. So the fit needs only how often each finished above each other.
Its result does not depend on the order of the games, and its cost does not grow with their number.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from service.domain.ladders.model import ANCHOR_RATING, ELO, FIELD_SPREAD, VERSION_SPREAD

Array = NDArray[np.float64]

_MOST_STEPS = 100
_LONGEST_STEP = 1.0
"""In log-odds. Newton's method overshoots if it takes a long step from far away."""
_LAST_STEP = 1e-3
"""The error that is left after a step is about its square, which at this length is far below 0.01 Elo."""


@dataclass(frozen=True)
class Fit:
    """Ratings in Elo, and their covariance. The anchor's rating is fixed, so its row and column are zero."""

    ratings: Array
    covariance: Array

    def among(self, chosen: Sequence[int]) -> "Fit":
        return Fit(self.ratings[chosen], self.covariance[np.ix_(chosen, chosen)])

    def lead(self, one: int, other: int) -> float:
        """How far one is ahead of the other, in standard errors of their difference."""
        covariance = self.covariance
        variance = covariance[one, one] + covariance[other, other] - 2 * covariance[one, other]
        return float((self.ratings[one] - self.ratings[other]) / np.sqrt(variance))


def pair_weight(sides: int) -> float:
    """What one pair of sides in a game is worth, where a game of two sides is worth 1.

    The pairs of one game are not independent. At an even table a side's score varies by (sides² - 1) / 12, while
    independent pairs would give (sides - 1) / 4. Weighting by the ratio keeps the intervals honest.
    """
    return 3 / (sides + 1)


def win_chances(ratings: Array) -> Array:
    """The chance that each row's contender finishes above each column's."""
    odds = np.exp((ratings - ratings.max()) / ELO)
    chances: Array = odds[:, None] / (odds[:, None] + odds)
    return chances


def fit(points: Array, parents: Sequence[int | None], anchor: int, sides: int, start: Array | None = None) -> Fit:
    """The most probable ratings, by Newton's method, with the covariance from the curvature there.

    `points[a, b]` is how often `a` finished above `b`, with a tie as a half. `parents` gives the version that each one
    replaced. `start` is a guess at the ratings, which only saves time.
    """
    weight, prior = pair_weight(sides), _prior(parents)
    games, scored = weight * (points + points.T), weight * points.sum(axis=1)
    strengths = np.zeros(len(points)) if start is None else (start - start[anchor]) / ELO

    def slope_and_curvature(strengths: Array) -> tuple[Array, Array]:
        chances = win_chances(strengths * ELO)
        expected = games * chances
        slope = scored - expected.sum(axis=1) - prior @ strengths
        information = expected * chances.T
        curvature = prior - information + np.diag(information.sum(axis=1))
        # Hold the anchor still, by giving it an equation of its own.
        slope[anchor] = curvature[anchor, :] = curvature[:, anchor] = 0
        curvature[anchor, anchor] = 1
        return slope, curvature

    slope, curvature = slope_and_curvature(strengths)
    for _ in range(_MOST_STEPS):
        step = np.linalg.solve(curvature, slope)
        length = np.abs(step).max()
        strengths = strengths + step / max(1, length / _LONGEST_STEP)
        slope, curvature = slope_and_curvature(strengths)
        if length < _LAST_STEP:
            break
    covariance = np.linalg.inv(curvature) * ELO**2
    covariance[anchor, anchor] = 0
    return Fit(ANCHOR_RATING + strengths * ELO, covariance)


def _prior(parents: Sequence[int | None]) -> Array:
    """What is believed before any game, as a precision matrix. A version lies near its parent.

    Those without a parent lie near their own mean, not near the anchor, which would drag a strong field down.
    """
    prior = np.zeros((len(parents), len(parents)))
    roots = [index for index, parent in enumerate(parents) if parent is None]
    prior[np.ix_(roots, roots)] = (np.eye(len(roots)) - 1 / len(roots)) * (ELO / FIELD_SPREAD) ** 2
    link = (ELO / VERSION_SPREAD) ** 2
    for child, parent in enumerate(parents):
        if parent is not None:
            prior[[child, parent], [child, parent]] += link
            prior[[child, parent], [parent, child]] -= link
    return prior
