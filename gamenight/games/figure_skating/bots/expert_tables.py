"""What the rest of a routine is worth to `expert`, by dynamic programming over the minute.

A table is for one block in hand and a list of blocks to go on to. It is indexed by the ticks left, the runs on the
block, and the points already banked on other blocks. Knowing those lets the plan play safe near the cap, and gamble
when it is far away.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamenight.games.figure_skating import odds
from gamenight.games.figure_skating.marks import CAP
from gamenight.games.figure_skating.routine import MINUTE, STAND_TIME
from gamenight.games.figure_skating.schema import SkatingShape
from gamenight.games.figure_skating.stacks import LEAST_CARE

Array = NDArray[Any]
Runs = tuple[int, int]

TICK = LEAST_CARE
TICKS = MINUTE // TICK
STAND_TICKS = STAND_TIME // TICK
CARE_TICKS = np.array([1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16])
BANK_STEP = 3
BANKED = np.arange(0, CAP + 16, BANK_STEP, dtype=np.float32)
"""The banked points for which values are kept. Others are interpolated."""

DIE_PRICE = 0.3
"""What using a die costs, in tenths of a point. It stands in for counting the dice that are left."""
EXCESS_SHARE = 0.1
"""What a point above the cap is worth: it absorbs a hit, and breaks ties."""
SHIELD = 1.5
"""What standing a 0.1 block usually saves from the tosses, in tenths."""


class Table(NamedTuple):
    rows: dict[Runs, int]
    values: Array
    """The technical merit to expect, by ticks left, row and banked points."""

    def value(self, ticks: Array | int, runs: Runs, banked: int) -> Array:
        column, rest = divmod(min(banked, int(BANKED[-1]) - 1), BANK_STEP)
        values = self.values[ticks, self.rows[runs]]
        result: Array = values[..., column] + (values[..., column + 1] - values[..., column]) * rest / BANK_STEP
        return result


def final_value(worth: Any) -> Any:
    """What a finished routine of this worth, or each of an array of them, counts for."""
    return np.minimum(worth, CAP) + EXCESS_SHARE * (np.clip(worth, CAP, BANKED[-1]) - CAP)


@lru_cache(maxsize=100)
def table_for(shape: SkatingShape, later: tuple[SkatingShape, ...], shake: int) -> Table:
    """The table for a block of this shape, after which any of the `later` ones may be stood, in their order."""
    rows = {runs: row for row, runs in enumerate(_sensible_runs(shape.value))}
    worths = np.array([odds.runs_worth(shape.value, *runs) for runs in rows])
    # Start from the value of leaving the block as it is. `values` then improves on that, a tick at a time.
    column, rest = np.divmod(np.minimum(BANKED + worths[:, None], BANKED[-1] - 0.01), BANK_STEP)
    moving_on, column, share = _moving_on(later, shake), column.astype(int), (rest / BANK_STEP).astype(np.float32)
    values = moving_on.take(column, axis=1) * (1 - share) + moving_on.take(column + 1, axis=1) * share

    # One more die leads to either of two rows. Where there is none, it is as good as a fall: row 0.
    longer = np.array([0 if second else rows.get((first + 1, 0), 0) for first, second in rows])
    capped = np.array([rows.get((first, second + 1), 0) for first, second in rows])
    heights = [sum(runs) for runs in rows]
    by_height = [
        [odds.later_die_stays(shape, height, ticks * TICK, shake) for height in range(max(heights) + 1)]
        for ticks in CARE_TICKS.tolist()
    ]
    stays = np.array(by_height, np.float32)[:, heights, None].repeat(len(BANKED), axis=2)
    gains = np.zeros_like(values)
    """How much better it is that a die stays than that it falls."""
    for ticks in range(TICKS + 1):
        if len(after := ticks - CARE_TICKS[: CARE_TICKS.searchsorted(ticks, "right")]):
            expected = gains[after] * stays[: len(after)] + values[after, :1]
            np.maximum(values[ticks], expected.max(axis=0) - DIE_PRICE, out=values[ticks])
        now = values[ticks]
        gains[ticks] = np.maximum(now[longer], now[capped]) - now[0]
    return Table(rows, values)


def _moving_on(later: tuple[SkatingShape, ...], shake: int) -> Array:
    """The value of ending the routine or of standing a later block, whichever is best, by ticks and banked points."""
    values = np.tile(final_value(BANKED), (TICKS + 1, 1))
    for place, shape in enumerate(later):
        fresh = table_for(shape, later[place + 1 :], shake).values[:-STAND_TICKS, 0]
        values[STAND_TICKS:] = np.maximum(values[STAND_TICKS:], fresh + (SHIELD if shape.value == 1 else 0))
    return values


def _sensible_runs(value: int) -> list[Runs]:
    """The runs worth planning for, the empty block first. Runs of about equal length multiply best."""
    longest = {1: 6, 2: 5, 3: 3, 4: 2}[value]
    combinations = [(first, second) for first in range(1, longest + 1) for second in range(min(first + 3, 6) + 1)]
    return [(0, 0), *(runs for runs in combinations if odds.runs_worth(value, runs[0], runs[1] - 1) <= CAP + 4)]
