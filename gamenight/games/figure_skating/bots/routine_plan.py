"""The routine that `search` skates: expectimax over the minute, worked backwards from its last half second.

The plan takes the three best blocks, the least stable first, so that gambles come while there is time to retry.
It assumes an ordinary lean; only the next die is judged on the real stack.
"""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.games.figure_skating import odds
from gamenight.games.figure_skating.marks import CAP
from gamenight.games.figure_skating.rink import shape_of
from gamenight.games.figure_skating.routine import MINUTE, STAND_TIME
from gamenight.games.figure_skating.schema import SkatingBlock, SkatingMove, SkatingShape, SkatingView
from gamenight.games.figure_skating.stacks import LEAST_CARE

TICK = LEAST_CARE
LONGEST_RUN = 6
DIE_PRICE = 0.5
"""What using a die costs, in tenths of a point. Without a cost, the plan would waste dice on hasty tries."""
CHEAPEST_BLOCK = 2
"""The id of the least valuable block that the plan builds on. The blocks below it are kept as shields."""
SHIELD = 3.0
SPARE_TICK = 0.2
"""Time left over is worth this many tenths a tick, and `SHIELD` more for each cheap block that it lets one stand."""

Runs = tuple[int, int]
"""The number of dice in a block's lower run of one colour, and in its upper run."""
Prospects = dict[Runs, list[float]]
"""The points to expect from a block and the blocks after it, by its runs and then by the ticks left."""


def planned_move(view: SkatingView) -> SkatingMove | None:
    """The best next move, or None if the plan has nothing to add."""
    current = next((block.id for block in view.blocks[CHEAPEST_BLOCK:] if block.spot is not None), len(view.blocks))
    choices = [*_fresh_starts(view, current)]
    if current < len(view.blocks):
        choices += _further_dice(view, view.blocks[current])
    gain, move = max(choices, key=lambda choice: choice[0], default=(0.0, None))
    return move if gain > _spare(view.time_left // TICK) and view.worth < CAP else None


def _fresh_starts(view: SkatingView, current: int) -> Iterator[tuple[float, SkatingMove]]:
    ticks = (view.time_left - STAND_TIME) // TICK
    for block in range(CHEAPEST_BLOCK, current) if ticks >= 0 and view.loose_dice else ():
        yield _prospects(_shapes(view, block), view.options.shake)[0, 0][ticks], odds.stood_far(view.blocks, block)


def _further_dice(view: SkatingView, block: SkatingBlock) -> Iterator[tuple[float, SkatingMove]]:
    shake, runs = view.options.shake, odds.runs_of(block)
    prospects, colours = _prospects(_shapes(view, block.id), shake), odds.run_colours(block, view.loose_dice)
    for after in _one_more(runs):
        colour = colours[after[1] > 0]
        if colour in view.loose_dice and after in prospects:
            for care in (care for care in odds.CARES if care <= view.time_left):
                stays, ticks = odds.next_die_stays(block, care, shake), (view.time_left - care) // TICK
                expected = stays * prospects[after][ticks] + (1 - stays) * prospects[0, 0][ticks]
                yield expected - DIE_PRICE - block.worth, odds.aimed(block, colour, care)


def _shapes(view: SkatingView, block: int) -> tuple[SkatingShape, ...]:
    """The shapes of this block and of those that the plan takes after it, in that order."""
    return tuple(shape_of(view.blocks[other]) for other in range(block, CHEAPEST_BLOCK - 1, -1))


@lru_cache(maxsize=60)
def _prospects(in_order: tuple[SkatingShape, ...], shake: int) -> Prospects:
    """The prospects of the first of these blocks."""
    value, stand, times = in_order[0].value, STAND_TIME // TICK, range(MINUTE // TICK + 1)
    later = [_prospects(in_order[other:], shake)[0, 0] for other in range(1, len(in_order))]
    moving_on = [max([_spare(t), *(fresh[t - stand] for fresh in later if t >= stand)]) for t in times]
    shapes = [(first, second) for first in range(1, LONGEST_RUN + 1) for second in range(LONGEST_RUN + 1)]
    worths = {runs: odds.runs_worth(value, *runs) for runs in [(0, 0), *shapes]}
    table = {runs: [min(worth, CAP) + rest for rest in moving_on] for runs, worth in worths.items() if worth < 2 * CAP}
    steps = [
        (row, table[after], care // TICK, stays)
        for runs, row in table.items()
        for after in _one_more(runs)
        for care in odds.CARES
        if after in table and (stays := odds.later_die_stays(in_order[0], sum(runs), care, shake)) > 0.25
    ]
    empty = table[0, 0]
    for t in times:
        for row, next_row, cost, stays in steps:
            if cost <= t and (expected := stays * next_row[t - cost] + (1 - stays) * empty[t - cost]) > row[t]:
                row[t] = max(row[t], expected - DIE_PRICE)
    return table


def _spare(ticks: int) -> float:
    return SPARE_TICK * ticks + SHIELD * min(CHEAPEST_BLOCK, ticks * TICK // STAND_TIME)


def _one_more(runs: Runs) -> list[Runs]:
    """The runs that one more die can make. The first run can grow only until the second has begun."""
    first, second = runs
    grown = [] if second else [(first + 1, 0)]
    if first:
        grown.append((first, second + 1))
    return grown
