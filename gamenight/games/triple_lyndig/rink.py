"""The rink's zones, rings and holes. Millimetres, with x to the right and y downwards from the top left corner."""

from collections.abc import Iterable, Sequence
from math import hypot

from gamenight.games.triple_lyndig.schema import Edge, LyndigFlag, LyndigHole, Piece, Ring

ZONE_SIZE = 305
LENGTH, WIDTH = 3 * ZONE_SIZE, 2 * ZONE_SIZE
ZONES = range(6)
BULLSEYES = tuple((zone % 3 * ZONE_SIZE + 152, zone // 3 * ZONE_SIZE + 152) for zone in ZONES)
RING_RADII: dict[Ring, int] = {"average": 120, "excellent": 70, "perfect": 25}
RADII: dict[Piece, int] = {"puck": 20, "octopus": 15, "banana": 10}
FLAG_RADIUS = 4
EDGE_LENGTHS: dict[Edge, int] = {"top": LENGTH, "bottom": LENGTH, "left": WIDTH, "right": WIDTH}

_RIM = [(along, out) for along in (-112, -56, 0, 56, 112) for out in (-140, 140)]
HOLES = tuple(
    tuple(LyndigHole(x + dx, y + dy) for dx, dy in [*_RIM, *((out, along) for along, out in _RIM)])
    for x, y in BULLSEYES
)

Disc = tuple[int, int, int]
"""x, y and radius."""


def zone_at(x: float, y: float) -> int:
    return min(int(x // ZONE_SIZE), 2) + 3 * min(int(y // ZONE_SIZE), 1)


def ring_at(x: int, y: int) -> Ring | None:
    """The best ring that a puck with this centre touches."""
    middle_x, middle_y = BULLSEYES[zone_at(x, y)]
    gap = hypot(x - middle_x, y - middle_y) - RADII["puck"]
    for ring in reversed(RING_RADII):
        if gap <= RING_RADII[ring]:
            return ring
    return None


def is_crossing(start: int, end: int) -> bool:
    """Whether two zones are corners at opposite ends of the rink's length."""
    return abs(start % 3 - end % 3) == 2


def flags_by_zone(flags: Iterable[LyndigFlag]) -> tuple[int, ...]:
    zones = [flag.zone for flag in flags]
    return tuple(zones.count(zone) for zone in ZONES)


def is_clear(x: int, y: int, radius: int, taken: Iterable[Disc]) -> bool:
    for other_x, other_y, other in taken:  # noqa: SIM110 (twice as fast as `all`)
        if hypot(x - other_x, y - other_y) <= radius + other:
            return False
    return True


def nearest_free_hole(x: int, y: int, taken: Sequence[Disc]) -> LyndigHole | None:
    """The nearest hole in this point's zone that holds no flag and lies under no piece."""
    holes = HOLES[zone_at(x, y)]
    squares = [(dx := hole.x - x) * dx + (dy := hole.y - y) * dy for hole in holes]
    for index in sorted(range(len(holes)), key=squares.__getitem__):
        if is_clear(holes[index].x, holes[index].y, FLAG_RADIUS, taken):
            return holes[index]
    return None


def on_edge(edge: Edge, along: int, inset: int = 1) -> tuple[int, int]:
    if edge in ("top", "bottom"):
        return along, inset if edge == "top" else WIDTH - inset
    return inset if edge == "left" else LENGTH - inset, along


def free_spot(edge: Edge, along: int, radius: int, taken: Sequence[Disc]) -> tuple[int, int]:
    """This place on an edge or, if something is in the way, the nearest clear one along the edge or in from it."""
    along = min(max(along, 1), EDGE_LENGTHS[edge] - 1)
    x, y = on_edge(edge, along)
    spots = (
        spot
        for distance in range(0, WIDTH, 2)
        for spot in (
            on_edge(edge, along - distance),
            on_edge(edge, along + distance),
            on_edge(edge, along, 1 + distance),
        )
        if 0 < spot[0] < LENGTH and 0 < spot[1] < WIDTH
    )
    # Between the flags of two rims there is always room further in, so the search cannot come up empty.
    return next((spot for spot in spots if is_clear(*spot, radius, taken)), (x, y))
