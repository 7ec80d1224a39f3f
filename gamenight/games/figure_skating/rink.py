"""The components that are ours: the rink, its spots, the dice and the blocks. Lengths are in millimetres."""

from gamenight.games.figure_skating.schema import Colour, SkatingBlock, SkatingShape
from gamenight.kit import Chance

RINK = 400
SPOTS = tuple((x, y) for y in (80, 160, 240, 320) for x in (80, 160, 240, 320))
JUDGES_Y = 12
JUDGES_X = {3: (60, 340), 4: (60, 200, 340), 5: (60, 153, 247, 340)}
"""For each size of table, where the judges sit along their wall, in seat order."""

DIE = 16
COLOURS: tuple[Colour, ...] = ("red", "yellow", "green", "blue")
DICE = tuple(colour for colour in COLOURS for _ in range(6))


SHAPES = (
    SkatingShape(value=1, width=44, height=16, sway=0.22),
    SkatingShape(value=1, width=32, height=8, sway=0.19),
    SkatingShape(value=2, width=24, height=22, sway=0.65),
    SkatingShape(value=3, width=18, height=32, sway=1.3),
    SkatingShape(value=4, width=12, height=44, sway=1.9),
)
"""The usual blocks, by id. Tall, thin blocks sway most."""
DRAWN_SWAY = (60, 150)
"""A drawn block's sway, as a percentage of the usual."""
DRAWN_WIDTH = (80, 110)
"""A drawn block's width, as a percentage of the usual."""


def draw_shapes(chance: Chance) -> list[SkatingShape]:
    """Five blocks of the usual values and other sizes. A block's height is in proportion to its sway, and shows it."""
    sways = [round(usual.sway * chance.between(*DRAWN_SWAY)) / 100 for usual in SHAPES]
    # The published rule is that a dearer block is less stable. The ranges of the three dearest overlap, so sort those.
    sways[2:] = sorted(sways[2:])
    shapes = []
    for usual, sway in zip(SHAPES, sways, strict=True):
        width = round(usual.width * chance.between(*DRAWN_WIDTH) / 100)
        shapes.append(SkatingShape(usual.value, width, round(usual.height * sway / usual.sway), sway))
    return shapes


def shape_of(block: SkatingBlock) -> SkatingShape:
    return block.shape or SHAPES[block.id]


def judges_place(seats: int, performer: int, judge: int) -> tuple[int, int]:
    return JUDGES_X[seats][judge - (judge > performer)], JUDGES_Y
