"""Things that slide and bounce on a table, for every game that has them. Units are millimetres and seconds.

`simulate` builds a fresh pymunk space and advances it by a fixed tick. Before each tick the table acts on whatever
moves (slope, drag and friction); then pymunk moves the bodies and settles their collisions, in several fixed steps.
When nothing is near enough to collide, a tick is a straight line, which we compute without calling pymunk.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, ceil, cos, degrees, exp, hypot, inf, pi, sin
from typing import Any, Literal, NamedTuple

import pymunk
from msgspec import Struct

from gamenight.kit.schema import KeyFrame

TICK_MS = 20
SETTLE_TICKS = 10
"""Bodies that are slow, and have gone nowhere for this many ticks, are at rest: they lean on something."""
SETTLE_MM = 1.0
SETTLE_SPEED = 60.0
KEPT_BOUNCES = 12
"""A body's first bounces, up to this many, always become key frames. Later ones do only if they bend the path."""

_TENTHS = 1800 / pi
_MOVING, _FIXED = 1, 2
_ONLY_FIXED = pymunk.ShapeFilter(mask=_FIXED)

Edge = Literal["left", "right", "top", "bottom"]
_Sample = tuple[float, float, float, float]
"""Milliseconds, x, y and radians."""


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


class Touch(NamedTuple):
    """A body met another body, or an obstacle. All three are indices into what `simulate` was given."""

    t: int
    body: int
    other_body: int | None
    obstacle: int | None


class Crossing(NamedTuple):
    """A body's centre crossed a line of constant x: when, at which y, and whether towards greater x."""

    t: int
    y: int
    forward: bool


class Track(Struct, frozen=True):
    """What became of one body. If it left the bounds, this is where and how fast it crossed the edge."""

    x: int
    y: int
    vx: int
    vy: int
    angle: int
    t: int
    """When it stopped, left or ran out of time, in milliseconds; 0 if it never moved."""
    left_by: Edge | None
    samples: Sequence[_Sample]
    bounces: Sequence[int]
    """Indices into `samples`."""

    @property
    def moved(self) -> bool:
        return len(self.samples) > 1

    def crossings(self, x: float) -> list[Crossing]:
        """Each passage over this line, in order. A centre that is on the line has passed it forward."""
        found = []
        for (t0, x0, y0, _), (t1, x1, y1, _) in pairwise(self.samples):
            if (x0 < x) != (x1 < x):
                share = (x - x0) / (x1 - x0)
                found.append(Crossing(round(t0 + share * (t1 - t0)), round(y0 + share * (y1 - y0)), x0 < x))
        return found

    def path(self, tolerance: float = 3.0) -> tuple[KeyFrame, ...]:
        """The track as a few key frames, including bounces. Animating them stays within `tolerance` mm of the track.

        Angles do not wrap, so that they can be interpolated too.
        """
        samples = self.samples
        kept = {0, len(samples) - 1, *self.bounces[:KEPT_BOUNCES]}
        spans = list(pairwise(sorted(kept)))
        while spans:
            first, last = spans.pop()
            if (worst := _furthest(samples, first, last, tolerance)) is not None:
                kept.add(worst)
                spans += (first, worst), (worst, last)
        frames = {}
        for index in sorted(kept):
            t, x, y, angle = samples[index]
            when = max(1, round(t)) if index else 0
            frames[when] = KeyFrame(when, round(x), round(y), round(angle * _TENTHS))
        return tuple(frames.values())


class Motion(Struct, frozen=True):
    """The result of a simulation: a track for each body, and who touched what, in order of time."""

    tracks: tuple[Track, ...]
    touches: tuple[Touch, ...]
    t: int
    """Milliseconds until the last body stopped or left, or the time was up."""


def simulate(
    bodies: Sequence[Body], obstacles: Sequence[Obstacle], bounds: Bounds, max_ms: int, step_ms: Literal[1, 2, 4, 5] = 2
) -> Motion:
    """Run until every body has stopped or left the bounds, or for `max_ms`, when the tracks hold the velocities.

    Nothing tunnels while a body moves less than its radius in a step: 5,000 mm/s for 10 mm at the usual `step_ms`.
    The step never varies within a run, because pymunk would then add energy to bodies that are in contact.
    """
    return _Table(bodies, obstacles, bounds, step_ms).run(max_ms)


def velocity(speed: float, angle: float) -> tuple[float, float]:
    """`vx` and `vy` for a direction in tenths of a degree from +x towards +y."""
    return speed * cos(angle / _TENTHS), speed * sin(angle / _TENTHS)


def direction(dx: float, dy: float) -> float:
    """The direction of a step or a velocity, in tenths of a degree from +x towards +y: -1800 to 1800."""
    return 10 * degrees(atan2(dy, dx))


def _furthest(samples: Sequence[_Sample], first: int, last: int, tolerance: float) -> int | None:
    """The sample that strays most from even motion between two others, if any strays too far."""
    (t0, x0, y0, a0), (t1, x1, y1, a1) = samples[first], samples[last]
    if last - first < 2 or t1 == t0:
        return None
    vx, vy, spin = (x1 - x0) / (t1 - t0), (y1 - y0) / (t1 - t0), (a1 - a0) / (t1 - t0)
    worst = None
    for index in range(first + 1, last):
        t, x, y, angle = samples[index]
        t -= t0
        error = hypot(x - x0 - vx * t, y - y0 - vy * t, (angle - a0 - spin * t) * 30)  # as seen 30 mm from the centre
        if error > tolerance:
            worst, tolerance = index, error
    return worst


@dataclass(slots=True, eq=False)
class _Mover:
    """A body during a simulation. Its motion is copied to pymunk only for collisions, since calls into it are slow."""

    spec: Body
    solid: pymunk.Body
    shape: pymunk.Shape
    reach: float
    x: float
    y: float
    vx: float
    vy: float
    angle: float
    samples: list[_Sample]
    bounces: list[int]
    spin: float = 0.0
    left_by: Edge | None = None
    coasted: bool = False
    """Whether it has moved since pymunk last had it."""

    @classmethod
    def of(cls, spec: Body) -> "_Mover":
        ends = (-spec.length / 2, 0), (spec.length / 2, 0)
        solid = pymunk.Body(spec.mass, pymunk.moment_for_segment(spec.mass, *ends, spec.radius) if spec.length else inf)
        shape = pymunk.Segment(solid, *ends, spec.radius) if spec.length else pymunk.Circle(solid, spec.radius)
        shape.elasticity = spec.bounce
        shape.filter = pymunk.ShapeFilter(categories=_MOVING)
        solid.position = spec.x, spec.y
        solid.angle = angle = spec.angle / _TENTHS
        reach = spec.radius + spec.length / 2
        return cls(spec, solid, shape, reach, spec.x, spec.y, spec.vx, spec.vy, angle, [(0, spec.x, spec.y, angle)], [])

    def apply_forces(self, seconds: float) -> float:
        """Apply the slope, drag and friction, and return the speed."""
        spec = self.spec
        vx, vy = self.vx + spec.pull[0] * seconds, self.vy + spec.pull[1] * seconds
        before = hypot(vx, vy)
        speed = before * exp(-spec.drag * seconds) - spec.friction * seconds
        if self.spin:
            self.spin *= exp(-spec.spin_drag * seconds)
        if speed <= 0:
            self.vx = self.vy = 0.0
            return 0.0
        self.vx, self.vy = vx * speed / before, vy * speed / before
        return speed

    def copy_to_pymunk(self) -> None:
        self.solid.velocity = self.vx, self.vy
        if self.spin:
            self.solid.angular_velocity = self.spin
        if self.coasted:
            self.solid.position, self.solid.angle, self.coasted = (self.x, self.y), self.angle, False

    def copy_from_pymunk(self) -> None:
        (self.x, self.y), (self.vx, self.vy) = self.solid.position, self.solid.velocity
        if self.spec.length:
            self.angle, self.spin = self.solid.angle, self.solid.angular_velocity

    def track(self) -> Track:
        samples = self.samples
        while len(samples) > 1 and self.left_by is None and samples[-1][1:] == samples[-2][1:]:
            samples.pop()
        t, x, y, angle = samples[-1]
        bounces = [index for index in self.bounces if index < len(samples)]
        when = max(1, round(t)) if len(samples) > 1 else 0
        vx, vy = round(self.vx), round(self.vy)
        return Track(round(x), round(y), vx, vy, round(angle * _TENTHS), when, self.left_by, samples, bounces)


class _Table:
    def __init__(self, bodies: Sequence[Body], obstacles: Sequence[Obstacle], bounds: Bounds, step_ms: int) -> None:
        self.bounds = bounds
        self.movers = [_Mover.of(body) for body in bodies]
        self.awake = [m for m in self.movers if m.vx or m.vy or any(m.spec.pull)]
        self.step_ms = step_ms
        self.touches: list[Touch] = []
        self.space = space = pymunk.Space()
        space.iterations = 30  # a heavy body that pins a light one to a post needs more than the usual 10
        self.index_of: dict[pymunk.Shape, int] = {}
        for index, mover in enumerate(self.movers):
            space.add(mover.solid, mover.shape)
            self.index_of[mover.shape] = index
        ground, fixed = space.static_body, pymunk.ShapeFilter(categories=_FIXED)
        for index, obstacle in enumerate(obstacles, len(bodies)):
            at, to, radius = (obstacle.x, obstacle.y), obstacle.to, obstacle.radius
            shape = pymunk.Segment(ground, at, to, radius) if to else pymunk.Circle(ground, radius, at)
            shape.elasticity, shape.filter = obstacle.bounce, fixed
            space.add(shape)
            self.index_of[shape] = index
        self.met: list[tuple[pymunk.Shape, pymunk.Shape]] = []
        space.on_collision(begin=_note_meeting, data=self.met)

    def run(self, max_ms: int) -> Motion:
        room, last_ms = 0.0, 0
        for tick, now in enumerate(range(0, max_ms, TICK_MS)):
            ms = min(TICK_MS, max_ms - now)
            # Apply forces from the middle of the last tick to the middle of this one, so that distances are accurate.
            speed = 0.0
            for mover in self.awake:
                speed += mover.apply_forces((last_ms + ms) / 2000)
            last_ms = ms
            if not speed or (tick % SETTLE_TICKS == 0 and speed < SETTLE_SPEED and self._has_settled()):
                for mover in self.awake:
                    mover.vx = mover.vy = 0.0
                break
            travel = speed * ms / 1000
            if travel >= abs(room):
                room = self._clearance()
            if travel < room:
                room -= travel
                self._coast(now + ms, ms / 1000)
            else:
                room = min(room + travel, 0.0)
                self._collide(now, ms)
        else:
            for mover in self.awake:
                mover.apply_forces(last_ms / 2000)
        tracks = tuple(mover.track() for mover in self.movers)
        return Motion(tracks, tuple(self.touches), max(track.t for track in tracks))

    def _has_settled(self) -> bool:
        for mover in self.awake:
            if len(mover.samples) <= SETTLE_TICKS:
                return False
            _, x, y, angle = mover.samples[-1 - SETTLE_TICKS]
            if hypot(mover.x - x, mover.y - y, (mover.angle - angle) * mover.reach) > SETTLE_MM:
                return False
        return True

    def _clearance(self) -> float:
        """How far the bodies can travel in total before any two touch. If negative, how far until all are apart."""
        room = 1000.0
        for mover in self.awake:
            nearest = self.space.point_query_nearest((mover.x, mover.y), max(room + mover.reach, 0), _ONLY_FIXED)
            if nearest is not None:
                room = min(room, nearest.distance - mover.reach)
            for other in self.movers:
                if other is not mover and other.left_by is None:
                    room = min(room, hypot(other.x - mover.x, other.y - mover.y) - mover.reach - other.reach)
        return room

    def _coast(self, until: int, seconds: float) -> None:
        for mover in self.awake:
            mover.x += mover.vx * seconds
            mover.y += mover.vy * seconds
            mover.angle += mover.spin * seconds
            mover.coasted = True
            self._record(mover, until)

    def _collide(self, now: int, ms: int) -> None:
        for mover in self.awake:
            mover.copy_to_pymunk()
        steps = ceil(ms / self.step_ms)
        for step in range(1, steps + 1):
            self.space.step(self.step_ms / 1000)
            if self.met or step == steps:
                t = now + ms * step / steps
                bounced = self._take_touches(t) if self.met else ()
                for mover in self.awake:
                    mover.copy_from_pymunk()
                    self._record(mover, t)
                    if mover in bounced:
                        mover.bounces.append(len(mover.samples) - 1)

    def _take_touches(self, t: float) -> list[_Mover]:
        """Log the meetings of the last step, wake the bodies in them, and return those."""
        bounced: list[_Mover] = []
        count = len(self.movers)
        for shapes in self.met:
            first, second = sorted(self.index_of[shape] for shape in shapes)
            if second < count:
                self.touches.append(Touch(round(t), first, second, None))
                bounced += self.movers[first], self.movers[second]
            else:
                self.touches.append(Touch(round(t), first, None, second - count))
                bounced.append(self.movers[first])
        self.met.clear()
        for mover in bounced:
            if mover not in self.awake:
                self.awake.append(mover)
        return bounced

    def _record(self, mover: _Mover, t: float) -> None:
        left, top, right, bottom = self.bounds
        x, y = mover.x, mover.y
        if left <= x <= right and top <= y <= bottom:
            mover.samples.append((t, x, y, mover.angle))
            return
        t0, x0, y0, angle0 = mover.samples[-1]
        edges: tuple[tuple[Edge, float, float], ...] = (
            ("left", x0 - left, left - x),
            ("right", right - x0, x - right),
            ("top", y0 - top, top - y),
            ("bottom", bottom - y0, y - bottom),
        )
        share, mover.left_by = min((max(to, 0) / (max(to, 0) + past), edge) for edge, to, past in edges if past > 0)
        turned = angle0 + share * (mover.angle - angle0)
        mover.samples.append((t0 + share * (t - t0), x0 + share * (x - x0), y0 + share * (y - y0), turned))
        self.awake = [other for other in self.awake if other is not mover]
        self.space.remove(mover.shape, mover.solid)


def _note_meeting(arbiter: pymunk.Arbiter, _: pymunk.Space, met: Any) -> None:
    met.append(arbiter.shapes)
