"""The components that are ours: the rink, its spots, the dice and the blocks. Lengths are in millimetres."""

from msgspec import Struct

from gamenight.games.figure_skating.schema import Colour

RINK = 400
SPOTS = tuple((x, y) for y in (80, 160, 240, 320) for x in (80, 160, 240, 320))
JUDGES_Y = 12
JUDGES_X = {3: (60, 340), 4: (60, 200, 340), 5: (60, 153, 247, 340)}
"""For each size of table, where the judges sit along their wall, in seat order."""

DIE = 16
COLOURS: tuple[Colour, ...] = ("red", "yellow", "green", "blue")
DICE = tuple(colour for colour in COLOURS for _ in range(6))


class Shape(Struct, frozen=True):
    """A block is a square pillar."""

    value: int
    width: int
    height: int
    sway: float
    """How far it gives under a hand or a blow, for each die of its stack. Tall, thin blocks sway most."""


SHAPES = (
    Shape(value=1, width=44, height=16, sway=0.22),
    Shape(value=1, width=32, height=8, sway=0.19),
    Shape(value=2, width=24, height=22, sway=0.65),
    Shape(value=3, width=18, height=32, sway=1.3),
    Shape(value=4, width=12, height=44, sway=1.9),
)


def judges_place(seats: int, performer: int, judge: int) -> tuple[int, int]:
    return JUDGES_X[seats][judge - (judge > performer)], JUDGES_Y
