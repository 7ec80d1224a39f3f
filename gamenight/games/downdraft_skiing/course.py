"""The table, the three balls and the breath that moves them. Lengths are in mm, angles in tenths of a degree."""

from functools import cache
from math import pi

from msgspec import Struct

from gamenight.games.downdraft_skiing.schema import Material, Side, SkiingBall, SkiingCan, SkiingOptions
from gamenight.kit import Chance
from gamenight.kit.physics import direction

WIDTH = 900
CAN_SPACING = 400
CAN_RADIUS = 33
BALL_RADIUS = 20
START = SkiingBall(100, 150)

DRAWN_ALONG = (-80, 80)
"""How far a drawn can may stand from its usual place, towards the finish."""
DRAWN_ACROSS = (-100, 150)
"""How far a drawn can may stand from its usual place, towards its gate's edge."""
MOST_STAGGER = 200
"""No can stands further off the middle than this, so that every gate has room for the ball."""

TOP_SPEED = 3000
STRENGTHS = (100, 2400)
DURATIONS = (300, 3000)
ANGLES: dict[Side, tuple[int, int]] = {"near": (0, 1800), "far": (-1800, 0)}
RADIANS = pi / 1800

HALF_REACH = 600
"""At this distance from the blower's edge a blow has half its strength."""
ANGLE_SHAKE = (15, 110)
"""The standard deviation of a blow's direction, at no strength and at full strength."""
STRENGTH_SHAKE = 0.08
"""The standard deviation of a blow's strength, as a share of it."""


class Make(Struct, frozen=True):
    """How one kind of ball behaves."""

    name: str
    mass: float
    """Relative to cotton wool."""
    drag: float
    """The share of its speed that it loses, per second."""
    friction: float
    """The speed that it also loses, in mm/s each second."""
    bounce: float
    """The share of its speed towards a can that it keeps."""
    wobble: int
    """The standard deviation of its heading after a blow."""


MAKES: dict[Material, Make] = {
    "cotton_wool": Make("cotton wool", mass=1.0, drag=1.2, friction=150, bounce=0.2, wobble=10),
    "ping_pong": Make("ping-pong ball", mass=1.3, drag=0.2, friction=20, bounce=0.8, wobble=25),
    "paper": Make("crumpled paper", mass=1.1, drag=2.2, friction=400, bounce=0.35, wobble=50),
}
"""The three balls, in the order of the rounds."""


class Course(Struct, frozen=True):
    length: int
    cans: tuple[SkiingCan, ...]


@cache
def _course(cans: int, stagger: int) -> Course:
    sides = [side_of(number) for number in range(cans)]
    return Course(
        CAN_SPACING * (cans + 1),
        tuple(
            SkiingCan(CAN_SPACING * number, WIDTH // 2 - away_from(side) * stagger, side)
            for number, side in enumerate(sides, 1)
        ),
    )


def course_of(options: SkiingOptions) -> Course:
    """The course with every can in its usual place."""
    return _course(options.cans, options.stagger)


def draw_course(options: SkiingOptions, chance: Chance) -> Course:
    """The course with each can moved from its usual place by chance."""
    usual, cans = course_of(options), []
    for can in usual.cans:
        x = can.x + chance.between(*DRAWN_ALONG)
        stagger = min(options.stagger + chance.between(*DRAWN_ACROSS), MOST_STAGGER)
        cans.append(SkiingCan(x, WIDTH // 2 - away_from(can.gate) * stagger, can.gate))
    return Course(usual.length, tuple(cans))


def side_of(number: int) -> Side:
    """The side of the seat or gate with this number. Both alternate, beginning on the near side."""
    return "far" if number % 2 else "near"


def away_from(side: Side) -> int:
    """The sign of y in the direction that leads away from this side."""
    return 1 if side == "near" else -1


def reach(side: Side, y: float) -> float:
    """The share of a blow from this side that gets to a ball at `y`."""
    distance = y if side == "near" else WIDTH - y
    return 1 / (1 + (distance / HALF_REACH) ** 2)


def angle_shake(strength: float) -> float:
    gentle, hard = ANGLE_SHAKE
    return gentle + (hard - gentle) * (strength / STRENGTHS[1]) ** 2


def angle_towards(side: Side, dx: float, dy: float) -> int:
    """The direction nearest to this one in which a player on this side may blow."""
    away = away_from(side)
    return away * round(direction(dx, max(0.0, dy * away)))
