"""How `expert` skates. It weighs every next die and block by `expert_tables`, with the real lean and real colours."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from gamenight.games.figure_skating import odds
from gamenight.games.figure_skating.bots import expert_tables as tables
from gamenight.games.figure_skating.bots.expert_tables import TICK, Runs, Table
from gamenight.games.figure_skating.bots.toss_estimates import likely_harm
from gamenight.games.figure_skating.rink import COLOURS, shape_of
from gamenight.games.figure_skating.routine import STAND_TIME, free_spots, with_block
from gamenight.games.figure_skating.rules import END_ROUTINE
from gamenight.games.figure_skating.schema import Colour, SkatingBlock, SkatingMove, SkatingStandBlock, SkatingView
from gamenight.games.figure_skating.stacks import FULL_CARE

ORDER = (4, 3, 2, 1, 0)
"""The order in which the plan expects to take the blocks: gambles first, while there is time to try again."""
USUAL_RUN = {1: 6, 2: 4, 3: 2, 4: 2}
"""By a block's value: how many dice of one colour to have in reserve when a run begins."""
SPOTS = (13, 14, 12, 15, 9)

Choice = tuple[float, SkatingMove]


def best_move(view: SkatingView) -> SkatingMove:
    choices: list[Choice] = [(float(tables.final_value(view.worth)), END_ROUTINE)]
    for block in view.blocks:
        if block.spot is not None:
            choices += _dice_on(view, block)
        elif view.time_left >= STAND_TIME:
            choices.append(_standing(view, block))
    return max(choices, key=lambda choice: choice[0])[1]


def _dice_on(view: SkatingView, block: SkatingBlock) -> Iterator[Choice]:
    """The best care for each way to add a die to this block."""
    table, banked = _table(view, block), _banked(view, block)
    cares = np.arange(TICK, min(FULL_CARE, view.time_left) + 1, TICK)
    ticks = (view.time_left - cares) // TICK
    stays = np.array([odds.next_die_stays(block, care, view.options.shake) for care in cares.tolist()])
    if_it_falls = table.value(ticks, (0, 0), banked)
    for runs, colour in _next_dice(block, view.loose_dice):
        if runs in table.rows:
            expected = if_it_falls + stays * (table.value(ticks, runs, banked) - if_it_falls) - tables.DIE_PRICE
            yield float(expected.max()), odds.aimed(block, colour, int(cares[expected.argmax()]))


def _next_dice(block: SkatingBlock, loose_dice: Sequence[Colour]) -> Iterator[tuple[Runs, Colour]]:
    """The runs that one more die can make, each with the colour to take."""
    first, second = odds.runs_of(block)
    top = block.dice[-1].colour if block.dice else None
    if top and top in loose_dice:
        yield (first, second + 1) if second else (first + 1, 0), top
    fresh = [colour for colour in COLOURS if colour != top and colour in loose_dice]
    if fresh and not second:
        # Take the scarcest colour that has enough for the run, which keeps the plentiful ones for long runs.
        enough = [colour for colour in fresh if loose_dice.count(colour) >= USUAL_RUN[block.value]]
        colour = min(enough, key=loose_dice.count) if enough else max(fresh, key=loose_dice.count)
        yield (first, 1) if first else (1, 0), colour


def _standing(view: SkatingView, block: SkatingBlock) -> Choice:
    """Standing this block. A 0.1 block goes where it shields best, and a dearer one far from the judges."""
    value = float(_table(view, block).value((view.time_left - STAND_TIME) // TICK, (0, 0), _banked(view, block)))
    free = free_spots(view.blocks)
    if block.value > 1:
        return value, SkatingStandBlock(block.id, next(spot for spot in SPOTS if spot in free))
    if not (unshielded := likely_harm(view, view.blocks)):
        return value, odds.stood_far(view.blocks, block.id)
    harm, spot = min((likely_harm(view, with_block(view.blocks, replace(block, spot=spot))), spot) for spot in free)
    return value + unshielded - harm, SkatingStandBlock(block.id, spot)


def _table(view: SkatingView, block: SkatingBlock) -> Table:
    """The table for building on this block now, and then on those that are not yet standing."""
    later = [view.blocks[id] for id in ORDER if id != block.id and view.blocks[id].spot is None]
    return tables.table_for(shape_of(block), tuple(map(shape_of, later)), view.options.shake)


def _banked(view: SkatingView, block: SkatingBlock) -> int:
    """What the other blocks add to this one. Only four score, so the least of them does not."""
    return sum(sorted(other.worth for other in view.blocks if other.id != block.id)[1:])
