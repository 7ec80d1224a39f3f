"""The felt, and where dice stop on it. Millimetres from its middle, x to the right and y downwards."""

from math import cos, dist, hypot, pi, sin, sqrt

from gamenight.kit import Chance, KeyFrame

Point = tuple[int, int]

FELT_RADIUS = 457
CIRCLE_RADIUS = 152
AREA_RADIUS = 102
MIDDLE = (0, 0)
AREAS: dict[int, Point] = {
    area: (round((FELT_RADIUS - AREA_RADIUS) * sin(angle)), round((AREA_RADIUS - FELT_RADIUS) * cos(angle)))
    for area, angle in enumerate([sixth * pi / 3 for sixth in range(6)], 1)
}
"""The middle of each player's area, from which that player's dice are thrown."""

MAX_SHORT = 200
SCATTER = 15
SCATTER_PER_CENT = 9
STRIKE_WITHIN = 30
RUN_ON = (130, 530)
"""How far an interfering d20 goes beyond the die that it was aimed at."""
KNOCK = (20, 180)
"""How far a struck die is pushed."""


def on_felt(point: Point) -> bool:
    return hypot(*point) <= FELT_RADIUS


def in_circle(point: Point) -> bool:
    return hypot(*point) <= CIRCLE_RADIUS


def in_area(point: Point, area: int) -> bool:
    return dist(point, AREAS[area]) <= AREA_RADIUS


def scatter(distance: float, shake: int) -> float:
    """The standard deviation, along each axis, of a die whose mark is this far away."""
    return (SCATTER + distance * SCATTER_PER_CENT / 100) * shake / 100


def beyond(start: Point, through: Point, distance: float) -> Point:
    """The point this far past `through`, seen from `start`; short of it, for a negative distance."""
    stretch = distance / (dist(start, through) or 1)
    return round(through[0] + (through[0] - start[0]) * stretch), round(through[1] + (through[1] - start[1]) * stretch)


def toss(start: Point, mark: Point, short: int, shake: int, chance: Chance) -> Point:
    """Where a die stops that was meant to stop this far short of `mark`."""
    aim, sigma = beyond(start, mark, -short), scatter(dist(start, mark), shake)
    return round(aim[0] + chance.shake(sigma)), round(aim[1] + chance.shake(sigma))


def bowl(start: Point, aim: Point, shake: int, chance: Chance) -> tuple[Point, Point]:
    """Roll a die through `aim`. Gives the point where it draws level with `aim`, and the point where it stops."""
    distance = dist(start, aim)
    aside = chance.shake(scatter(distance, shake)) / distance
    level = round(aim[0] - (aim[1] - start[1]) * aside), round(aim[1] + (aim[0] - start[0]) * aside)
    return level, beyond(start, level, chance.between(*RUN_ON))


def rolling_time(start: Point, stop: Point, passing: Point | None = None) -> int:
    """Milliseconds until a die that slows evenly stops, or until it reaches `passing`."""
    length = dist(start, stop)
    left = dist(passing, stop) if passing else 0
    return round(32 * (sqrt(length) - sqrt(left)))


def path(start: Point, stop: Point, delay: int = 0) -> tuple[KeyFrame, ...]:
    """Key frames for a die that slows evenly: after each quarter of the time it has gone 7, 12, 15 and 16 16ths."""
    (x, y), time = start, rolling_time(start, stop)
    across, down = stop[0] - x, stop[1] - y
    return tuple(
        [
            KeyFrame(delay + time * quarter // 4, x + across * gone // 16, y + down * gone // 16)
            for quarter, gone in enumerate((0, 7, 12, 15, 16))
        ]
    )
