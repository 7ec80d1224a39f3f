"""Where obstacles may go."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache, reduce
from itertools import combinations
from math import ceil, floor, hypot, sqrt
from operator import and_

from gamenight.games.tobogganists.mountain import CIGARETTE_RADIUS, FOOT_Y, WIDTH, Mountain
from gamenight.games.tobogganists.schema import TobogganHole, TobogganPlaceBillboard, TobogganPlaceCigarette

CIGARETTES, BILLBOARDS = 20, 8
BILLBOARD_SPAN = 160
WAY_WIDTH = 50
WALLED_OFF = f"That would leave no way down the mountain that is {WAY_WIDTH} mm wide."

_GRID = 10
_CLEARANCE = WAY_WIDTH / 2 + CIGARETTE_RADIUS
_Ends = tuple[TobogganHole, TobogganHole]


class Site:
    """Tells where a cigarette or a billboard may be added to one mountain."""

    def __init__(self, mountain: Mountain) -> None:
        self.mountain = mountain

    def cigarette_moves(self) -> Iterator[TobogganPlaceCigarette]:
        if len(self.mountain.cigarettes) < CIGARETTES:
            for hole in range(len(self.mountain.holes)):
                if self.against_cigarette(hole) is None:
                    yield TobogganPlaceCigarette(hole)

    def billboard_moves(self) -> Iterator[TobogganPlaceBillboard]:
        if len(self.mountain.billboards) < BILLBOARDS:
            for first, second in combinations(sorted(self.mountain.cigarettes), 2):
                if self.against_billboard(first, second) is None:
                    yield TobogganPlaceBillboard(first, second)

    def against_cigarette(self, hole: int) -> str | None:
        """Why a cigarette may not stand here, or None if it may."""
        holes = self.mountain.holes
        if not 0 <= hole < len(holes):
            return f"There is no hole {hole}; they are numbered 0 to {len(holes) - 1}."
        if hole in self.mountain.cigarettes:
            return f"Hole {hole} already holds a cigarette."
        return None if self._ways.survive(holes[hole], holes[hole]) else WALLED_OFF

    def against_billboard(self, first: int, second: int) -> str | None:
        """Why a billboard may not hang here, or None if it may."""
        holes = self.mountain.holes
        for hole in (first, second):
            if hole not in self.mountain.cigarettes:
                return f"A billboard hangs between two cigarettes, and there is none in hole {hole}."
        if first >= second:
            return "Name two different holes, the lower number first."
        a, b = holes[first], holes[second]
        if (span := hypot(b.x - a.x, b.y - a.y)) > BILLBOARD_SPAN:
            return f"A billboard spans at most {BILLBOARD_SPAN} mm, and those cigarettes are {ceil(span)} mm apart."
        for other in self.mountain.billboards:
            if (other.first, other.second) == (first, second):
                return "A billboard already hangs there."
            if _cross(a, b, holes[other.first], holes[other.second]):
                return f"That would cross the billboard between holes {other.first} and {other.second}."
        return None if self._ways.survive(a, b) else WALLED_OFF

    @cached_property
    def _ways(self) -> "_WaysDown":
        holes = self.mountain.holes
        cigarettes = [(holes[hole], holes[hole]) for hole in self.mountain.cigarettes]
        return _ways_past((*cigarettes, *[(holes[b.first], holes[b.second]) for b in self.mountain.billboards]))


def _cross(a: TobogganHole, b: TobogganHole, c: TobogganHole, d: TobogganHole) -> bool:
    """Whether two billboards pass through each other or lie along each other. Meeting at an end is neither."""

    def side(p: TobogganHole, q: TobogganHole, r: TobogganHole) -> int:
        return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x)

    if side(a, b, c) == side(a, b, d) == 0:
        (a0, a1), (c0, c1) = sorted([(a.x, a.y), (b.x, b.y)]), sorted([(c.x, c.y), (d.x, d.y)])
        return max(a0, c0) < min(a1, c1)
    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


class _WaysDown:
    """The ways from the summit to the foot that keep `WAY_WIDTH` clear and never turn over 45° from downhill.

    The mountain is a grid, and each of its rows is a bit mask of the points where the middle of a way may be.
    """

    def __init__(self, obstacles: Iterable[_Ends]) -> None:
        self.free = [_points(WAY_WIDTH / 2, WIDTH - WAY_WIDTH / 2)] * (FOOT_Y // _GRID + 1)
        for a, b in obstacles:
            for row, points in zip(*_too_near(a, b), strict=True):
                self.free[row] &= ~points
        self.from_summit = _reached(self.free[0], self.free)
        self.from_foot = _reached(self.free[-1], reversed(self.free))[::-1]

    def survive(self, a: TobogganHole, b: TobogganHole) -> bool:
        """Whether a way down remains with an obstacle from a to b. A way straight past it is tried first, for speed."""
        rows, box = _box(a, b)
        above, below = self.from_summit[rows.start - 1], self.from_foot[rows.stop]
        if reduce(and_, self.free[rows.start : rows.stop], above & below & ~box):
            return True
        free = [self.free[row] & ~points for row, points in zip(*_too_near(a, b), strict=True)]
        return bool(_reached(above, [*free, below])[-1])


_ways_past = lru_cache(maxsize=64)(_WaysDown)
"""A turn asks about one mountain several times, and a search hundreds of times."""


def _reached(start: int, free: Iterable[int]) -> list[int]:
    """In each of these rows, the free points that a way can reach from the points `start` of the row before them."""
    return [start := (start | start << 1 | start >> 1) & row for row in free]


def _points(left: float, right: float) -> int:
    first, last = max(ceil(left / _GRID), 0), floor(right / _GRID)
    return (1 << last + 1) - (1 << first) if last >= first else 0


@lru_cache(maxsize=4096)
def _box(a: TobogganHole, b: TobogganHole) -> tuple[range, int]:
    """The rows and the points of the rectangle around the segment from a to b and its clearance."""
    rows = range(ceil((min(a.y, b.y) - _CLEARANCE) / _GRID), floor((max(a.y, b.y) + _CLEARANCE) / _GRID) + 1)
    return rows, _points(min(a.x, b.x) - _CLEARANCE, max(a.x, b.x) + _CLEARANCE)


@lru_cache(maxsize=4096)
def _too_near(a: TobogganHole, b: TobogganHole) -> tuple[range, tuple[int, ...]]:
    """The rows near the segment from a to b, and in each the points within its clearance."""
    dx, dy = b.x - a.x, b.y - a.y
    span = hypot(dx, dy) or 1
    out_x, out_y = _CLEARANCE * dy / span, -_CLEARANCE * dx / span
    (rows, _), masks = _box(a, b), []
    for row in rows:
        # The outline is a circle around each end and a line along each flank.
        y, outline = row * _GRID, []
        for end in (a, b):
            if abs(y - end.y) <= _CLEARANCE:
                half = sqrt(_CLEARANCE**2 - (y - end.y) ** 2)
                outline += [end.x - half, end.x + half]
        for flank in (-1, 1) if dy else ():
            if 0 <= (share := (y - a.y - flank * out_y) / dy) <= 1:
                outline.append(a.x + flank * out_x + share * dx)
        masks.append(_points(min(outline), max(outline)))
    return rows, tuple(masks)
