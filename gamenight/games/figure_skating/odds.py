"""Estimates for the bots and the terminal: where to aim a die, which colour to take, and how likely it is to stay."""

from collections.abc import Sequence
from functools import lru_cache

from gamenight.games.figure_skating.rink import COLOURS, shape_of
from gamenight.games.figure_skating.routine import free_spots
from gamenight.games.figure_skating.schema import Colour, SkatingBlock, SkatingShape, SkatingStack, SkatingStandBlock
from gamenight.games.figure_skating.stacks import HALF_DIE, MOST_AIM, hand_shake
from gamenight.kit import shake_between

CARES = (500, 1000, 2000, 3000, 4000, 6000, 8000)
FAR_SPOTS_FIRST = (13, 14, 12, 15, 9)
USUAL_WINDOW = 0.88
"""The share of a die's top that an ordinary lean leaves safe."""


def stood_far(blocks: Sequence[SkatingBlock], block: int) -> SkatingStandBlock:
    """The move that stands a block on the free spot furthest from the judges."""
    free = free_spots(blocks)
    return SkatingStandBlock(block, next(spot for spot in FAR_SPOTS_FIRST if spot in free))


def aimed(block: SkatingBlock, colour: Colour, care: int) -> SkatingStack:
    """The move that aims a die at the middle of the safe window. That offsets the stack's lean."""
    window = block.window
    x, y = (window.min_x + window.max_x) // 2, (window.min_y + window.max_y) // 2
    return SkatingStack(block.id, colour, care, max(-MOST_AIM, min(MOST_AIM, x)), max(-MOST_AIM, min(MOST_AIM, y)))


def next_die_stays(block: SkatingBlock, care: int, shake: int) -> float:
    """The probability that the next die stays on, if it is aimed at the middle of the window."""
    window, sigma = block.window, hand_shake(shape_of(block), len(block.dice), care, shake)
    x, y = (window.max_x - window.min_x) / 2, (window.max_y - window.min_y) / 2
    return shake_between(-x, x, sigma) * shake_between(-y, y, sigma)


@lru_cache(maxsize=4096)
def later_die_stays(shape: SkatingShape, height: int, care: int, shake: int) -> float:
    """The probability that a die stays on a future stack of `height` dice, whose lean is not yet known."""
    half = HALF_DIE * USUAL_WINDOW if height else shape.width * 5
    return shake_between(-half, half, hand_shake(shape, height, care, shake)) ** 2


def runs_of(block: SkatingBlock) -> tuple[int, int]:
    first = sum(die.colour == block.dice[0].colour for die in block.dice)
    return first, len(block.dice) - first


def run_colours(block: SkatingBlock, loose_dice: Sequence[Colour]) -> tuple[Colour, Colour]:
    """The colours of a block's two runs. One that has yet to begin gets the most plentiful."""
    first, second, *_ = dict.fromkeys(
        [*(die.colour for die in block.dice), *sorted(COLOURS, key=loose_dice.count, reverse=True)]
    )
    return first, second


def runs_worth(value: int, first: int, second: int) -> int:
    return first * value * (second * value or 1)
