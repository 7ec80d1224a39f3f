"""The mountain and the toboggan: their sizes, and how one slides down the other. x runs across and y downhill."""

from math import cos, hypot, radians, sin

from msgspec import Struct

from gamenight.games.tobogganists.schema import (
    TobogganBillboard,
    TobogganHole,
    TobogganOptions,
    TobogganPush,
    TobogganShot,
)
from gamenight.kit import Chance, physics

WIDTH, LENGTH = 600, 1500
START_Y, FOOT_Y = 50, 1400
LANES = (1, 2, 3, 2, 1)
LANE_WIDTH = WIDTH // len(LANES)
HOLES, HOLE_SPACING = 60, 70
HOLE_XS, HOLE_YS = (20, 580), (250, 1320)

TOBOGGAN_WIDTH, TOBOGGAN_LENGTH = 30, 84
CIGARETTE_RADIUS, BILLBOARD_RADIUS = 4, 2
STRAIGHT_DOWN = 900
PUSH_RANGES = {"x": (30, 570), "direction": (450, 1350), "speed": (100, 1500)}
RUN_MS = 6000
"""A toboggan that is still on the mountain after so long is stuck."""

GRAVITY = 9810
ROLLING_FRICTION = 0.02
DRAG = 3.0
BOUNCE = 0.2


class Shake(Struct, frozen=True):
    """Standard deviations at `shake: 100`. The direction's is `direction + direction_per_speed * speed`."""

    x: float = 4.0
    direction: float = 15.0
    direction_per_speed: float = 0.03
    speed_share: float = 0.05
    drift: float = 170.0

    def of_direction(self, speed: int) -> float:
        return self.direction + self.direction_per_speed * speed


SHAKE = Shake()


class Mountain(Struct, frozen=True):
    holes: tuple[TobogganHole, ...]
    cigarettes: tuple[int, ...] = ()
    billboards: tuple[TobogganBillboard, ...] = ()


def scatter_holes(chance: Chance) -> tuple[TobogganHole, ...]:
    """Holes that keep their distance from each other, numbered from the summit down."""
    holes: list[TobogganHole] = []
    for _ in range(20 * HOLES):
        x, y = chance.between(*HOLE_XS), chance.between(*HOLE_YS)
        for hole in holes:
            if abs(hole.y - y) < HOLE_SPACING and hypot(hole.x - x, hole.y - y) < HOLE_SPACING:
                break
        else:
            holes.append(TobogganHole(x, y))
            if len(holes) == HOLES:
                break
    return tuple(sorted(holes, key=lambda hole: (hole.y, hole.x)))


def forces(steepness: int) -> tuple[float, float]:
    """The slope's pull and the bearings' friction, in mm/s²."""
    slope = radians(steepness)
    return GRAVITY * sin(slope), GRAVITY * cos(slope) * ROLLING_FRICTION


def shaken(push: TobogganPush, options: TobogganOptions, chance: Chance) -> TobogganShot:
    scale = options.shake / 100
    return TobogganShot(
        x=min(max(round(push.x + chance.shake(SHAKE.x * scale)), 0), WIDTH),
        direction=round(push.direction + chance.shake(SHAKE.of_direction(push.speed) * scale)),
        speed=max(round(push.speed * (1 + chance.shake(SHAKE.speed_share * scale))), 0),
        drift=round(chance.shake(SHAKE.drift * scale)),
    )


def slide(mountain: Mountain, shot: TobogganShot, steepness: int) -> physics.Motion:
    """The run down to the foot. Its obstacles are numbered through the cigarettes and then through the billboards."""
    pull, friction = forces(steepness)
    toboggan = physics.Body(
        shot.x,
        START_Y,
        TOBOGGAN_WIDTH / 2,
        *physics.velocity(shot.speed, shot.direction),
        bounce=BOUNCE,
        friction=friction,
        drag=DRAG,
        pull=(shot.drift, pull),
        length=TOBOGGAN_LENGTH - TOBOGGAN_WIDTH,
        angle=shot.direction,
        spin_drag=DRAG,
    )
    holes = mountain.holes
    obstacles = [physics.Obstacle(holes[hole].x, holes[hole].y, CIGARETTE_RADIUS) for hole in mountain.cigarettes]
    for billboard in mountain.billboards:
        first, second = holes[billboard.first], holes[billboard.second]
        obstacles.append(physics.Obstacle(first.x, first.y, BILLBOARD_RADIUS, to=(second.x, second.y)))
    return physics.simulate([toboggan], obstacles, physics.Bounds(0, 0, WIDTH, FOOT_Y), RUN_MS, step_ms=5)


def lane_at(x: int) -> int:
    """The lane at this x. A centre on the line between two lanes is in the right-hand one."""
    return min(x // LANE_WIDTH, len(LANES) - 1)
