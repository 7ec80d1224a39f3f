"""A model of the game in numpy, which plays thousands of blows at once. `expert` plans with it, and is trained on it.

It follows `rolling` to within a few millimetres, by formulas in place of steps. Times are in seconds.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamenight.games.downdraft_skiing.course import (
    ANGLE_SHAKE,
    BALL_RADIUS,
    CAN_RADIUS,
    MAKES,
    RADIANS,
    STRENGTH_SHAKE,
    STRENGTHS,
    TOP_SPEED,
    WIDTH,
    Course,
    reach,
)
from gamenight.games.downdraft_skiing.rules import PUT_BACK_TIME

Array = NDArray[Any]

MOST_CANS = 9
NOWHERE = 100_000
"""The x of a can that the course does not have."""
MOST_BOUNCES = 2
"""In one move. A ball that strikes a further can stays there."""

_MASS, _DRAG, _FRICTION, _BOUNCE, _WOBBLE = np.array(
    [(make.mass, make.drag, make.friction, make.bounce, make.wobble) for make in MAKES.values()], np.float32
).T


class Courses(NamedTuple):
    """Several courses. `x` and `y` have a row for each can and a column for each course."""

    x: Array
    y: Array
    cans: Array
    length: Array

    @classmethod
    def of(cls, courses: Sequence[Course]) -> "Courses":
        # The three spare rows let `features` look beyond the last can of the longest course.
        x, y = np.full((2, MOST_CANS + 3, len(courses)), NOWHERE, np.float32)
        for column, course in enumerate(courses):
            for row, can in enumerate(course.cans):
                x[row, column], y[row, column] = can.x, can.y
        lengths = np.array([course.length for course in courses], np.float32)
        return cls(x, y, np.array([len(course.cans) for course in courses]), lengths)

    def can(self, index: Array, course: Array) -> tuple[Array, Array]:
        """The centre of one can on each of these courses."""
        flat = index * len(self.cans) + course
        return self.x.take(flat), self.y.take(flat)


class Runs(NamedTuple):
    """Runs in progress, one in each place of every array."""

    x: Array
    y: Array
    vx: Array
    vy: Array
    gates: Array
    away: Array
    """1 if the near side is to move, and -1 if the far side is."""
    course: Array
    """A column of `Courses`."""
    material: Array
    """An index into `MAKES`."""
    shake: Array
    """1 is the usual."""

    def pick(self, index: Array) -> "Runs":
        return Runs(*(field[index] for field in self))

    def repeat(self, times: int) -> "Runs":
        return Runs(*(field.repeat(times) for field in self))


class Blows(NamedTuple):
    angle: Array
    """Radians from the finish's direction, turning away from the blower."""
    strength: Array
    """0 is a wait."""
    seconds: Array


class Played(NamedTuple):
    """The runs after one move each."""

    runs: Runs
    seconds: Array
    """What the move put on the clock, with the time for putting back a fallen ball."""
    fell: Array
    finished: Array


def play(courses: Courses, runs: Runs, blows: Blows, noise: Array) -> Played:
    """One move in each run. `noise` has three rows of standard normal draws: for direction, strength and wobble."""
    runs, seconds, left = _roll(courses, _blown(runs, blows, noise), blows.seconds, MOST_BOUNCES)
    finished = left & (runs.gates == courses.cans[runs.course])
    fell = left & ~finished
    x = np.where(fell, runs.x.clip(BALL_RADIUS, courses.length[runs.course] - BALL_RADIUS), runs.x)
    y = np.where(fell, runs.y.clip(BALL_RADIUS, WIDTH - BALL_RADIUS), runs.y)
    runs = runs._replace(x=x, y=y, vx=runs.vx * ~left, vy=runs.vy * ~left, away=-runs.away)
    return Played(runs, seconds + fell * np.float32(PUT_BACK_TIME / 1000), fell, finished)


def from_blower(runs: Runs) -> Array:
    """Each ball's distance from the edge of the player who is to move."""
    return WIDTH / 2 + runs.away * (runs.y - WIDTH / 2)


def gate_sign(gates: Array) -> Array:
    """1 for a gate on the near side, and -1 for one on the far side."""
    return 1 - 2 * (gates & 1).astype(np.float32)


def _blown(runs: Runs, blows: Blows, noise: Array) -> Runs:
    (gentle, hard), noise = ANGLE_SHAKE, noise * runs.shake
    angle = blows.angle + noise[0] * RADIANS * (gentle + (hard - gentle) * (blows.strength / STRENGTHS[1]) ** 2)
    strength = blows.strength * np.maximum(0, 1 + noise[1] * STRENGTH_SHAKE)
    gain = strength * reach("near", from_blower(runs)) / _MASS[runs.material]  # type: ignore[arg-type]
    vx, vy = runs.vx + gain * np.cos(angle), runs.vy + gain * np.sin(angle) * runs.away
    veer = noise[2] * RADIANS * _WOBBLE[runs.material] * (blows.strength > 0)
    kept = TOP_SPEED / np.maximum(np.sqrt(vx * vx + vy * vy), TOP_SPEED)
    cos, sin = kept * np.cos(veer), kept * np.sin(veer)
    return runs._replace(vx=vx * cos - vy * sin, vy=vx * sin + vy * cos)


def _roll(courses: Courses, runs: Runs, seconds: Array, bounces: int) -> tuple[Runs, Array, Array]:
    """Let each ball run: where it gets to, the time that it took, and whether it left the table."""
    drag, speed = _DRAG[runs.material], np.sqrt(runs.vx**2 + runs.vy**2) + 1e-3
    ux, uy, floor = runs.vx / speed, runs.vy / speed, _FRICTION[runs.material] / drag
    moving = np.minimum(seconds, np.log1p(speed / floor) / drag)
    free_distance, end_speed = _coast(speed, drag, floor, moving)
    to_end = np.where(ux > 0, courses.length[runs.course] - runs.x, runs.x) / (np.abs(ux) + 1e-9)
    to_edge = np.minimum(to_end, np.where(uy > 0, WIDTH - runs.y, runs.y) / (np.abs(uy) + 1e-9))
    to_cans = _distances_to_cans(courses, runs, ux, uy)
    to_can = to_cans.min(axis=0)
    distance = np.minimum(free_distance, np.minimum(to_edge, to_can))

    # For the balls that meet a can or an edge, find when by Newton's method.
    cut = np.flatnonzero(distance < free_distance)
    ball, goal, when = (speed[cut], drag[cut], floor[cut]), distance[cut], np.zeros(len(cut), np.float32)
    for _ in range(4):
        covered, then = _coast(*ball, when)
        when = np.minimum(when + (goal - covered) / np.maximum(then, 1), moving[cut])
    taken = seconds.copy()
    taken[cut], end_speed[cut] = when, _coast(*ball, when)[1]

    x, y = runs.x + ux * distance, runs.y + uy * distance
    after = runs._replace(x=x, y=y, vx=ux * end_speed, vy=uy * end_speed, gates=_gates_after(courses, runs, x, y))
    left = to_edge < np.minimum(free_distance, to_can)
    if len(hit := cut[~left[cut]]):
        bounced = _bounced(courses, after.pick(hit), to_cans[:, hit].argmin(axis=0))
        more = seconds[hit] - taken[hit]
        if bounces:
            bounced, more, left[hit] = _roll(courses, bounced, more, bounces - 1)
        taken[hit] += more
        for field in ("x", "y", "vx", "vy", "gates"):
            getattr(after, field)[hit] = getattr(bounced, field)
    return after, taken, left


def _coast(speed: Array, drag: Array, floor: Array, seconds: Array) -> tuple[Array, Array]:
    """A free ball's distance and speed after this time. They solve dv/dt = -drag * (v + floor)."""
    lost = (speed + floor) * (1 - np.exp(-drag * seconds))
    return lost / drag - floor * seconds, speed - lost


def _distances_to_cans(courses: Courses, runs: Runs, ux: Array, uy: Array) -> Array:
    """How far each ball can go in its direction before it strikes each can, with a row for each can."""
    cans = courses.cans.max()
    dx, dy = courses.x[:cans].take(runs.course, axis=1) - runs.x, courses.y[:cans].take(runs.course, axis=1) - runs.y
    along, overlap = dx * ux + dy * uy, (CAN_RADIUS + BALL_RADIUS) ** 2 - (dx * uy - dy * ux) ** 2
    distances: Array = np.maximum(0, along - np.sqrt(np.abs(overlap)))
    distances += ((along <= 0) | (overlap <= 0) | (ux * ux + uy * uy < 0.5)) * np.float32(NOWHERE)
    return distances


def _bounced(courses: Courses, runs: Runs, can: Array) -> Runs:
    can_x, can_y = courses.can(can, runs.course)
    dx, dy = can_x - runs.x, can_y - runs.y
    change = (1 + _BOUNCE[runs.material]) * (runs.vx * dx + runs.vy * dy) / (dx * dx + dy * dy)
    return runs._replace(vx=runs.vx - change * dx, vy=runs.vy - change * dy)


def _gates_after(courses: Courses, runs: Runs, x: Array, y: Array) -> Array:
    """The gates that each run has passed once its ball has gone straight to `x`, `y`."""
    gates: Array = runs.gates.copy()
    slope = (y - runs.y) / np.maximum(x - runs.x, 1e-3)
    while True:
        can_x, can_y = courses.can(gates, runs.course)
        inside = (can_y - runs.y - slope * (can_x - runs.x)) * gate_sign(gates) > 0
        if not (passed := (runs.x < can_x) & (can_x <= x) & inside).any():
            return gates
        gates += passed
