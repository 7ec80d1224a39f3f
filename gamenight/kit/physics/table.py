"""The course of a simulation, tick by tick.

Before each tick the table acts on whatever moves (slope, drag and friction); then the `Space` moves the bodies and
settles their collisions, in several fixed steps. When nothing is near enough to collide, a tick is a straight line,
which we compute here.

Replays are verified by simulating them again, so even the order of the arithmetic in this file must not change.
"""

from collections.abc import Sequence
from math import ceil, exp, hypot, sqrt
from typing import Literal

from gamenight.kit.physics.mover import Mover
from gamenight.kit.physics.space import Space
from gamenight.kit.physics.things import Body, Bounds, Edge, Obstacle
from gamenight.kit.physics.tracks import Motion, Touch

TICK_MS = 20
SETTLE_TICKS = 10
"""Bodies that are slow, and have gone nowhere for this many ticks, are at rest: they lean on something."""
SETTLE_MM = 1.0
SETTLE_SPEED = 60.0

_SETTLE_MS = SETTLE_TICKS * TICK_MS
_MOST_ROOM = 1000.0


def simulate(
    bodies: Sequence[Body], obstacles: Sequence[Obstacle], bounds: Bounds, max_ms: int, step_ms: Literal[1, 2, 4, 5] = 2
) -> Motion:
    """Run until every body has stopped or left the bounds, or for `max_ms`, when the tracks hold the velocities.

    Nothing tunnels while a body moves less than its radius in a step: 5,000 mm/s for 10 mm at the usual `step_ms`.
    The step never varies within a run, because pymunk would then add energy to bodies that are in contact.
    """
    table = _Table(bodies, obstacles, bounds, step_ms)
    try:
        return table.run(max_ms)
    finally:
        if table.space:
            table.space.close()


class _Table:
    def __init__(self, bodies: Sequence[Body], obstacles: Sequence[Obstacle], bounds: Bounds, step_ms: int) -> None:
        self.obstacles, self.step_ms = obstacles, step_ms
        left, top, right, bottom = bounds
        self.bounds = float(left), float(top), float(right), float(bottom)  # Python is quicker when types are not mixed
        self.movers: list[Mover] = []
        self.awake: list[Mover] = []
        for index, body in enumerate(bodies):
            self.movers.append(mover := Mover(index, body))
            if body.vx or body.vy or body.pull[0] or body.pull[1]:
                self.awake.append(mover)
        self.gone: list[Mover] = []
        self.touches: list[Touch] = []
        self.room = 0.0
        """What is left of the last `_clearance`."""
        self.space: Space | None = None
        """Made when it is first needed. Many shots come near to nothing."""

    def run(self, max_ms: int) -> Motion:
        now = last_ms = 0
        while now < max_ms:
            ms = TICK_MS if max_ms - now > TICK_MS else max_ms - now
            if not self._tick(now, ms, last_ms):
                break
            now, last_ms = now + ms, ms
            if len(self.awake) == 1:
                now = self._tick_alone(now, max_ms)
        else:
            for mover in self.awake:
                mover.apply_forces(last_ms / 2000)
        tracks = [mover.track() for mover in self.movers]
        return Motion(tuple(tracks), tuple(self.touches), max([track.t for track in tracks]))

    def _tick(self, now: int, ms: int, last_ms: int) -> bool:
        """Move everything for one tick, and return whether anything did move."""
        # Apply forces from the middle of the last tick to the middle of this one, so that distances are accurate.
        speed, seconds = 0.0, (last_ms + ms) / 2000
        for mover in self.awake:
            speed += mover.apply_forces(seconds)
        if not speed or (speed < SETTLE_SPEED and now % _SETTLE_MS == 0 and self._has_settled()):
            for mover in self.awake:
                mover.vx = mover.vy = 0.0
            return False
        travel = speed * ms / 1000
        if travel >= abs(self.room):
            self.room = self._clearance()
        if travel < self.room:
            self.room -= travel
            self._coast(float(now + ms), ms / 1000)
        else:
            self.room = min(self.room + travel, 0.0)
            self._collide(now, ms)
        return True

    def _tick_alone(self, start: int, max_ms: int) -> int:
        """Do what `_tick` would for as long as just one body moves, and return the time that this reaches.

        Nearly all ticks are of this kind, and in local variables they are much quicker. The results are the
        same to the last bit. A tick that is short, or in which the body may come to rest, is left to `_tick`.
        """
        [mover] = awake = self.awake
        spec, record, seconds, tick = mover.spec, mover.samples.append, TICK_MS / 1000, float(TICK_MS)
        pull_x, pull_y = spec.pull[0] * seconds, spec.pull[1] * seconds
        speed_kept, speed_lost = exp(-spec.drag * seconds), spec.friction * seconds
        spin_kept = exp(-spec.spin_drag * seconds)
        left, top, right, bottom = self.bounds
        x, y, angle, vx, vy, spin, room = mover.x, mover.y, mover.angle, mover.vx, mover.vy, mover.spin, self.room
        now, t, coasted = start, float(start), mover.coasted
        for end in range(start + TICK_MS, max_ms + 1, TICK_MS):
            pulled_x, pulled_y = vx + pull_x, vy + pull_y
            before = hypot(pulled_x, pulled_y)
            speed = before * speed_kept - speed_lost
            if speed < SETTLE_SPEED and (speed <= 0.0 or now % _SETTLE_MS == 0):
                break
            vx, vy = pulled_x * speed / before, pulled_y * speed / before
            travel = speed * tick / 1000.0
            t += tick
            if travel >= room and travel >= -room:
                mover.x, mover.y = x, y
                room = self._clearance()
            if travel < room:
                room -= travel
                x += vx * seconds
                y += vy * seconds
                if spin:
                    spin *= spin_kept
                    angle += spin * seconds
                now, coasted = end, True
                if x >= left and x <= right and y >= top and y <= bottom:
                    record((t, x, y, angle))
                    continue
                mover.x, mover.y, mover.angle = x, y, angle
                self._leave(mover, t)
                break
            room = room + travel if room < -travel else 0.0
            mover.x, mover.y, mover.angle = x, y, angle
            mover.vx, mover.vy, mover.spin = vx, vy, spin * spin_kept
            mover.coasted = coasted
            self._collide(now, TICK_MS)
            x, y, angle = mover.x, mover.y, mover.angle
            vx, vy, spin = mover.vx, mover.vy, mover.spin
            now, coasted = end, False
            if mover.left_by or len(awake) > 1:
                break
        mover.x, mover.y, mover.angle = x, y, angle
        mover.vx, mover.vy, mover.spin = vx, vy, spin
        mover.coasted, self.room = coasted, room
        return now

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
        room = _MOST_ROOM
        for mover in self.awake:
            x, y, reach = mover.x, mover.y, mover.reach
            limit = room + reach if room > -reach else 0.0
            space = self.space
            distance = space.distance_to_obstacle(x, y, limit) if space else self._distance_to_obstacle(x, y, limit)
            if distance < limit and distance - reach < room:
                room = distance - reach
            for other in self.movers:
                if other is not mover and other.left_by is None:
                    gap = hypot(other.x - x, other.y - y) - reach - other.reach
                    if gap < room:
                        room = gap
        return room

    def _distance_to_obstacle(self, x: float, y: float, limit: float) -> float:
        """The space's answer, by the space's own arithmetic. For posts alone that is quicker than making a space."""
        nearest = limit
        for obstacle in self.obstacles:
            if obstacle.to:
                return self._make_space().distance_to_obstacle(x, y, limit)
            dx, dy = x - obstacle.x, y - obstacle.y
            distance = sqrt(dx * dx + dy * dy) - obstacle.radius
            if distance < nearest:
                nearest = distance
        return nearest

    def _make_space(self) -> Space:
        self.space = Space([mover.spec for mover in self.movers], self.obstacles)
        for mover in self.gone:
            self.space.remove(mover.index)
        return self.space

    def _coast(self, until: float, seconds: float) -> None:
        for mover in self.awake:
            mover.x += mover.vx * seconds
            mover.y += mover.vy * seconds
            mover.angle += mover.spin * seconds
            mover.coasted = True
            self._record(mover, until)

    def _collide(self, now: int, ms: int) -> None:
        space = self.space or self._make_space()
        for mover in self.awake:
            space.copy_from(mover)
        step, steps, seconds = 0, ceil(ms / self.step_ms), self.step_ms / 1000
        while step < steps:
            step += space.advance(steps - step, seconds)
            t = now + ms * step / steps
            bounced = self._log_touches(space.met, t) if space.met else ()
            for mover in self.awake:
                space.copy_to(mover)
                self._record(mover, t)
                if mover in bounced:
                    mover.bounces.append(len(mover.samples) - 1)

    def _log_touches(self, met: list[tuple[int, int]], t: float) -> list[Mover]:
        """Log the meetings of the last step, wake the bodies in them, and return those."""
        bounced: list[Mover] = []
        count = len(self.movers)
        for first, second in met:
            if second < count:
                self.touches.append(Touch(round(t), first, second, None))
                bounced += self.movers[first], self.movers[second]
            else:
                self.touches.append(Touch(round(t), first, None, second - count))
                bounced.append(self.movers[first])
        met.clear()
        for mover in bounced:
            if mover not in self.awake:
                self.awake.append(mover)
        return bounced

    def _record(self, mover: Mover, t: float) -> None:
        left, top, right, bottom = self.bounds
        x, y = mover.x, mover.y
        if x >= left and x <= right and y >= top and y <= bottom:
            mover.samples.append((t, x, y, mover.angle))
        else:
            self._leave(mover, t)

    def _leave(self, mover: Mover, t: float) -> None:
        """End the track of a body that is out of bounds at time `t`, at the place where it crossed the edge."""
        left, top, right, bottom = self.bounds
        x, y = mover.x, mover.y
        t0, x0, y0, angle0 = mover.samples[-1]
        edges: tuple[tuple[Edge, float, float], ...] = (
            ("left", x0 - left, left - x),
            ("right", right - x0, x - right),
            ("top", y0 - top, top - y),
            ("bottom", bottom - y0, y - bottom),
        )
        share, mover.left_by = min([(max(to, 0) / (max(to, 0) + past), edge) for edge, to, past in edges if past > 0])
        turned = angle0 + share * (mover.angle - angle0)
        mover.samples.append((t0 + share * (t - t0), x0 + share * (x - x0), y0 + share * (y - y0), turned))
        self.awake = [other for other in self.awake if other is not mover]
        self.gone.append(mover)
        if self.space:
            self.space.remove(mover.index)
