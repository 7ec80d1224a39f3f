"""The statics of a stack of dice. Offsets are whole tenths of a millimetre, so that balance is decided exactly."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import pow

from msgspec import UNSET, UnsetType

from gamenight.games.figure_skating.marks import block_worth
from gamenight.games.figure_skating.rink import DIE, SHAPES, shape_of
from gamenight.games.figure_skating.schema import SkatingBlock, SkatingDie, SkatingShape, SkatingStack, SkatingWindow
from gamenight.kit import Chance

LEAST_CARE = 500
FULL_CARE = 8000
HASTE = 0.75
MOST_AIM = 60
HALF_DIE = DIE * 5
JOLT_SPEED = 480
"""A blow at this many mm/s slides the nth die of a stack by n times its block's sway."""

Dice = tuple[SkatingDie, ...]


def hand_shake(shape: SkatingShape, height: int, care: int, shake: int) -> float:
    """The standard deviation on each axis of a die put on `height` others, in tenths of a millimetre."""
    return 10 * shape.sway * (height + 1) * pow(FULL_CARE / care, HASTE) * shake / 100


def let_go(block: SkatingBlock, move: SkatingStack, shake: int, chance: Chance) -> SkatingDie:
    """Where the die lands: the aim, plus the hand's shake."""
    sigma, (x, y) = hand_shake(shape_of(block), len(block.dice), move.care, shake), _top(block.dice)
    return SkatingDie(move.colour, x + move.x + round(chance.shake(sigma)), y + move.y + round(chance.shake(sigma)))


def stands(shape: SkatingShape, dice: Dice) -> bool:
    """Whether, at every level, the centre of mass of the dice above is over what supports them."""
    return all(max(abs(x), abs(y)) <= load * half for load, x, y, half in _levels(shape, dice))


def jolted(block: SkatingBlock, blow_x: float, blow_y: float) -> SkatingBlock:
    """The block after a blow in mm/s. Higher dice slide further, and dice fall from the top until the rest stand."""
    shape = shape_of(block)
    slide = 10 * shape.sway / JOLT_SPEED
    dice = tuple(
        SkatingDie(die.colour, die.x + round(blow_x * slide * level), die.y + round(blow_y * slide * level))
        for level, die in enumerate(block.dice, 1)
    )
    while not stands(shape, dice):
        dice = dice[:-1]
    return measured(block.id, block.spot, dice, block.shape)


def measured(block: int, spot: int | None, dice: Dice = (), drawn: SkatingShape | UnsetType = UNSET) -> SkatingBlock:
    """The block with its worth, its lean and the safe window for the next die filled in. Its dice must stand."""
    shape, (top_x, top_y) = drawn or SHAPES[block], _top(dice)
    lean = max((100 * max(abs(x), abs(y)) // (n * half) for n, x, y, half in _levels(shape, dice)), default=0)
    # With one more die squarely on top, each level has this much moment to spare on either side.
    levels = list(_levels(shape, (*dice, SkatingDie("red", top_x, top_y))))
    window = SkatingWindow(
        max([-load * half - x for load, x, _, half in levels]),
        min([load * half - x for load, x, _, half in levels]),
        max([-load * half - y for load, _, y, half in levels]),
        min([load * half - y for load, _, y, half in levels]),
    )
    worth = block_worth(shape.value, [die.colour for die in dice])
    return SkatingBlock(block, shape.value, spot, dice, worth, lean, window, drawn)


def bare_blocks(drawn: Iterable[SkatingShape | UnsetType]) -> tuple[SkatingBlock, ...]:
    """The five blocks off the rink and without dice, from the drawn shape of each, if it has one."""
    return tuple(_bare_block(block, shape) for block, shape in enumerate(drawn))


@lru_cache(maxsize=256)
def _bare_block(block: int, drawn: SkatingShape | UnsetType) -> SkatingBlock:
    return measured(block, None, (), drawn)


def _top(dice: Dice) -> tuple[int, int]:
    return (dice[-1].x, dice[-1].y) if dice else (0, 0)


def _levels(shape: SkatingShape, dice: Sequence[SkatingDie]) -> Iterator[tuple[int, int, int, int]]:
    """For each support from the top down: the dice above it, their moments about its centre, and half its width."""
    load = x = y = 0
    for level in range(len(dice) - 1, -1, -1):
        load, x, y = load + 1, x + dice[level].x, y + dice[level].y
        if level:
            yield load, x - load * dice[level - 1].x, y - load * dice[level - 1].y, HALF_DIE
        else:
            yield load, x, y, shape.width * 5
