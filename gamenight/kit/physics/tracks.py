"""What a simulation gives: each body's track, the touches, and key frames to animate."""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from msgspec import Struct

from gamenight.kit.key_frames import key_frames_wanted
from gamenight.kit.physics.things import TENTHS, Edge
from gamenight.kit.schema import KeyFrame

KEPT_BOUNCES = 12
"""A body's first bounces, up to this many, always become key frames. Later ones do only if they bend the path."""

Sample = tuple[float, float, float, float]
"""Milliseconds, x, y and radians."""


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
    samples: Sequence[Sample]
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

        Angles do not wrap, so that they can be interpolated too. Under `outcomes_only` there are just the two ends.
        """
        samples = self.samples
        if not key_frames_wanted.get():
            _, x, y, angle = samples[0]
            start = KeyFrame(0, round(x), round(y), round(angle * TENTHS))
            return (start, KeyFrame(self.t, self.x, self.y, self.angle)) if self.t else (start,)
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
            frames[when] = KeyFrame(when, round(x), round(y), round(angle * TENTHS))
        return tuple(frames.values())


class Motion(Struct, frozen=True):
    """The result of a simulation: a track for each body, and who touched what, in order of time."""

    tracks: tuple[Track, ...]
    touches: tuple[Touch, ...]
    t: int
    """Milliseconds until the last body stopped or left, or the time was up."""


def _furthest(samples: Sequence[Sample], first: int, last: int, tolerance: float) -> int | None:
    """The sample that strays most from even motion between two others, if any strays too far."""
    (t0, x0, y0, a0), (t1, x1, y1, a1) = samples[first], samples[last]
    if last - first < 2 or t1 == t0:
        return None
    vx, vy, spin = (x1 - x0) / (t1 - t0), (y1 - y0) / (t1 - t0), (a1 - a0) / (t1 - t0)
    worst = None
    for index in range(first + 1, last):
        t, x, y, angle = samples[index]
        t -= t0
        error = hypot(x - x0 - vx * t, y - y0 - vy * t, (angle - a0 - spin * t) * 30.0)  # as seen 30 mm from its centre
        if error > tolerance:
            worst, tolerance = index, error
    return worst
