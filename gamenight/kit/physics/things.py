"""What a simulation is given: bodies, obstacles and the table's edges."""

from math import atan2, cos, degrees, pi, sin
from typing import Literal, NamedTuple

from msgspec import Struct

TENTHS = 1800 / pi
"""Tenths of a degree in a radian."""

Edge = Literal["left", "right", "top", "bottom"]


class Body(Struct, frozen=True):
    """A disc, or with a `length` a capsule, which spins when it is hit off centre. Bodies should start apart."""

    x: float
    y: float
    radius: float
    vx: float = 0.0
    vy: float = 0.0
    mass: float = 1.0
    bounce: float = 0.8
    """From 0 to 1. A collision's restitution is the product of the two things' `bounce`."""
    friction: float = 0.0
    """Constant slowing in mm/s², which brings the body to a dead stop."""
    drag: float = 0.0
    """Slowing in proportion to speed, in 1/s."""
    pull: tuple[float, float] = (0.0, 0.0)
    """Constant acceleration in mm/s²: a slope, a draught or a sideways drift."""
    length: float = 0.0
    """Between the centres of a capsule's two round ends."""
    angle: int = 0
    """The direction of a capsule's axis, in tenths of a degree from +x towards +y."""
    spin_drag: float = 1.0
    """Slowing of the spin, in 1/s."""


class Obstacle(Struct, frozen=True):
    """A fixed post, or with a second point `to` a fixed segment with round ends."""

    x: float
    y: float
    radius: float
    to: tuple[float, float] | None = None
    bounce: float = 1.0


class Bounds(NamedTuple):
    """A rectangle with open edges; `top` is the lesser y. A centre on an edge is still inside."""

    left: float
    top: float
    right: float
    bottom: float


def velocity(speed: float, angle: float) -> tuple[float, float]:
    """`vx` and `vy` for a direction in tenths of a degree from +x towards +y."""
    return speed * cos(angle / TENTHS), speed * sin(angle / TENTHS)


def direction(dx: float, dy: float) -> float:
    """The direction of a step or a velocity, in tenths of a degree from +x towards +y: -1800 to 1800."""
    return 10 * degrees(atan2(dy, dx))
