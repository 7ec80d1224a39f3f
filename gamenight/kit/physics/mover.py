"""A body during a simulation."""

from math import exp, hypot, inf

from gamenight.kit.physics.things import TENTHS, Body, Edge
from gamenight.kit.physics.tracks import Sample, Track


class Mover:
    """A body's motion and its track so far. The space gets a copy only for collisions, since calls to C are slow."""

    def __init__(self, index: int, spec: Body) -> None:
        if not (0 < spec.mass < inf and spec.bounce >= 0):
            raise ValueError(f"A body needs a finite mass above 0 and a bounce of at least 0: {spec}")
        self.index, self.spec = index, spec
        self.reach = spec.radius + spec.length / 2
        self.x, self.y, self.angle = float(spec.x), float(spec.y), spec.angle / TENTHS
        self.vx, self.vy, self.spin = spec.vx, spec.vy, 0.0
        self.samples: list[Sample] = [(0.0, self.x, self.y, self.angle)]
        self.bounces: list[int] = []
        self.left_by: Edge | None = None
        self.coasted = False
        """Whether it has moved since the space last had it."""

    def apply_forces(self, seconds: float) -> float:
        """Apply the slope, drag and friction, and return the speed."""
        spec = self.spec
        pull_x, pull_y = spec.pull
        vx, vy = self.vx + pull_x * seconds, self.vy + pull_y * seconds
        before = hypot(vx, vy)
        speed = (before * exp(-spec.drag * seconds) if spec.drag else before) - spec.friction * seconds
        if self.spin:
            self.spin *= exp(-spec.spin_drag * seconds)
        if speed <= 0.0:
            self.vx = self.vy = 0.0
            return 0.0
        self.vx, self.vy = vx * speed / before, vy * speed / before
        return speed

    def track(self) -> Track:
        samples, bounces = self.samples, self.bounces
        if self.left_by is None:
            while len(samples) > 1 and samples[-1][1:] == samples[-2][1:]:
                samples.pop()
            while bounces and bounces[-1] >= len(samples):
                bounces.pop()
        t, x, y, angle = samples[-1]
        when = (round(t) or 1) if len(samples) > 1 else 0
        vx, vy = round(self.vx), round(self.vy)
        return Track(round(x), round(y), vx, vy, round(angle * TENTHS), when, self.left_by, samples, bounces)
