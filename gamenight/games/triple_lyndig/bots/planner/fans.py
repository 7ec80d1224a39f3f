"""Planning under shake: slide a grid of flicks once, then blur their values by the shake to value every aim."""

from functools import lru_cache

import numpy as np

from gamenight.games.triple_lyndig import ice
from gamenight.games.triple_lyndig.bots.planner.slides import Array


class Fan:
    """A grid of flicks, as [speed, direction]. Directions are in tenths of a degree, and speeds rise by a ratio."""

    def __init__(self, directions: range, slowest: int, fastest: int, ratio: float, shake: int) -> None:
        self.directions = np.array(directions)
        self.speeds = np.geomspace(slowest, fastest, round(np.log(fastest / slowest) / np.log(ratio)) + 1)
        self.velocities = np.outer(self.speeds, np.exp(1j * np.radians(self.directions / 10))).astype(np.complex64)
        by_direction, by_speed = np.array([ice.shake_of("puck", speed, shake) for speed in self.speeds]).T
        # Blur by at least half a step, so that a steady hand keeps a margin for the model's errors.
        by_direction = np.maximum(by_direction, directions.step / 2)
        by_speed = np.maximum(by_speed, self.speeds * (ratio - 1) / 2)
        turns = (self.directions[:, None] - self.directions + 1800) % 3600 - 1800
        self._to_direction = _chances(turns / by_direction[:, None, None], 1)
        self._to_speed = _chances((self.speeds - self.speeds[:, None]) / by_speed[:, None], self.speeds)

    def blurred(self, values: Array) -> Array:
        """From the value of each flick as it comes out ([..., flick]), the value to expect of each as an aim."""
        # With `@` in place of `einsum`, numpy would keep a thread busy on every core.
        grids = np.einsum("st,ntd->nsd", self._to_speed, values.reshape(-1, *self.velocities.shape).astype(np.float32))
        expected: Array = np.einsum("sde,nse->nsd", self._to_direction, grids)
        return expected.reshape(values.shape)

    def outcomes(self, aim: int) -> Array:
        """The chance that a flick with this aim comes out as each flick of the grid."""
        speed, direction = divmod(aim, len(self.directions))
        return np.outer(self._to_speed[speed], self._to_direction[speed, direction]).ravel()

    def stroke(self, aim: int) -> tuple[int, int]:
        """The direction and speed of this aim."""
        speed, direction = divmod(aim, len(self.directions))
        return int(self.directions[direction]), round(self.speeds[speed])


@lru_cache(maxsize=4)
def fine_fan(shake: int) -> Fan:
    """Every flick, for choosing one."""
    return Fan(range(0, 3600, 25), 130, ice.MAX_SPEED, 1.05, shake)


@lru_cache(maxsize=4)
def coarse_fan(shake: int) -> Fan:
    """Every flick, for guessing how well one will go."""
    return Fan(range(0, 3600, 40), 200, 1600, 1.08, shake)


@lru_cache(maxsize=4)
def narrow_fan(shake: int) -> Fan:
    """The flicks at a neighbouring bullseye that lies in direction 0."""
    return Fan(range(-200, 201, 50), 540, 1400, 1.1, shake)


def _chances(deviations: Array, widths: Array | int) -> Array:
    """The normal distribution over cells of these widths, along the last axis."""
    weights: Array = np.where(np.abs(deviations) < 5, np.exp(-(deviations**2) / 2), 0) * widths
    chances: Array = weights / weights.sum(axis=-1, keepdims=True)
    return chances.astype(np.float32)
