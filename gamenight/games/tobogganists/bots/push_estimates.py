"""Estimates for a push, with no physics: how likely its line is to be clear, and in which lane it will end."""

from bisect import bisect
from collections.abc import Iterator
from math import asin, degrees, exp, hypot, radians, sin
from statistics import NormalDist

from gamenight.games.tobogganists import mountain as board
from gamenight.games.tobogganists.mountain import DRAG, LANE_WIDTH, LANES, SHAKE, Mountain
from gamenight.games.tobogganists.schema import TobogganBillboard, TobogganHole, TobogganOptions, TobogganPush

_WAYS = 32
_ERRORS = [NormalDist().inv_cdf((way + 0.5) / _WAYS) for way in range(_WAYS)]
"""Equally likely ways for a run to stray, in standard deviations. A set of them is a bit mask."""
_ALL = (1 << _WAYS) - 1

AFTER_CIGARETTE = 2.0
"""The points that a run is guessed to make once it has hit a cigarette, or slid off a billboard, in mid-mountain."""

Mark = tuple[float, float, float]
"""A point as a run sees it: its x, how far 1 mm/s across has carried the run by then, and the run's spread there."""


class PushEstimator:
    """Proposes and values the pushes of one speed on one mountain. What follows a bounce is only guessed."""

    def __init__(self, mountain: Mountain, options: TobogganOptions, speed: int) -> None:
        pull, friction = board.forces(options.steepness)
        self._cruise, self._speed, self._shake = (pull - friction) / DRAG, speed, options.shake / 100
        # Friction works against the motion, so it too wears down the speed across.
        self._drag_across = DRAG + friction / self._cruise
        self._foot = self.mark(TobogganHole(0, board.FOOT_Y))
        marks = {hole: self.mark(mountain.holes[hole]) for hole in mountain.cigarettes}
        self._obstacles = [(mark, mark, _after_hitting(mark[0])) for mark in marks.values()]
        self._obstacles += [(marks[b.first], marks[b.second], _after_sliding(mountain, b)) for b in mountain.billboards]
        self._obstacles.sort(key=lambda obstacle: (min(obstacle[0][1], obstacle[1][1]), obstacle[2]))

    def mark(self, point: TobogganHole) -> Mark:
        cruise, extra, down = self._cruise, self._speed - self._cruise, point.y - board.START_Y
        t = down / max(cruise, self._speed)
        for _ in range(4):  # Newton's method, for the time that it takes to get down there
            left = exp(-DRAG * t)
            t -= (cruise * t + extra * (1 - left) / DRAG - down) / (cruise + extra * left)
        carry = (1 - exp(-self._drag_across * t)) / self._drag_across
        by_hand = radians(SHAKE.of_direction(self._speed) / 10) * self._speed * carry
        spread = hypot(SHAKE.x, by_hand, SHAKE.drift * (t - carry) / self._drag_across)
        return point.x, carry, max(spread * self._shake, 3.0)

    def fan(self, step: int, offset: int = 0) -> Iterator[TobogganPush]:
        """Pushes from all along the summit towards the three best lanes, from the middle outwards."""
        low, high = board.PUSH_RANGES["x"]
        for start in sorted(range(low + offset, high + 1, step), key=lambda x: abs(x - board.WIDTH / 2)):
            for target in (300, 260, 340, 200, 400, 130, 470):
                if abs(share := (target - start) / self._foot[1] / self._speed) <= 0.7:
                    yield TobogganPush(start, board.STRAIGHT_DOWN - round(10 * degrees(asin(share))), self._speed)

    def worth(self, push: TobogganPush) -> float:
        """The points to expect."""
        line, clear, points = Line(push), _ALL, 0.0
        for first, second, after in self._obstacles:
            if hit := clear & line.blocked(first, second):
                clear ^= hit
                points += after * hit.bit_count()
        _, carry, spread = self._foot
        for lane, value in enumerate(LANES):
            left = lane * LANE_WIDTH - line.start - line.across * carry
            points += 2 * value * (clear & _between(left / spread, (left + LANE_WIDTH) / spread)).bit_count()
        return points / _WAYS


class Line:
    """Where one push is meant to go."""

    def __init__(self, push: TobogganPush) -> None:
        share = sin(radians((board.STRAIGHT_DOWN - push.direction) / 10))
        self.start, self.across = push.x, push.speed * share
        # The toboggan keeps the heading of its push while the slope straightens its path, so it sweeps a wider track.
        slant = (board.TOBOGGAN_LENGTH - board.TOBOGGAN_WIDTH) / 2 * abs(share)
        self._reach = board.TOBOGGAN_WIDTH / 2 + board.CIGARETTE_RADIUS + slant

    def blocked(self, first: Mark, second: Mark) -> int:
        """The ways of straying that run into an obstacle between two points."""
        a = (first[0] - self.start - self.across * first[1]) / first[2]
        b = (second[0] - self.start - self.across * second[1]) / second[2]
        if a > b:
            a, b, first, second = b, a, second, first
        return _between(a - self._reach / first[2], b + self._reach / second[2])


def _after_hitting(x: float) -> float:
    """The points to expect after hitting a cigarette at `x`. They fall near a side, which a bounce may go over."""
    return AFTER_CIGARETTE * min(x, board.WIDTH - x, 250) / 250


def _after_sliding(mountain: Mountain, billboard: TobogganBillboard) -> float:
    """The points to expect after meeting a billboard. One that is nearly level, or joins another, stops the run."""
    upper, lower = mountain.holes[billboard.first], mountain.holes[billboard.second]
    level = lower.y - upper.y < abs(lower.x - upper.x) / 4
    joined = sum(billboard.second in (other.first, other.second) for other in mountain.billboards) > 1
    return 0.0 if level or joined else _after_hitting(lower.x) / 2


def _between(low: float, high: float) -> int:
    return (1 << bisect(_ERRORS, high)) - (1 << bisect(_ERRORS, low))
