"""Where the expert puts an obstacle: wherever the best push that remains is worst."""

from collections.abc import Iterator, Sequence
from math import inf

from msgspec.structs import replace

from gamenight.games.tobogganists.bots.push_estimates import PushEstimator
from gamenight.games.tobogganists.mountain import Mountain
from gamenight.games.tobogganists.placing import Site
from gamenight.games.tobogganists.schema import (
    TobogganBillboard,
    TobogganMove,
    TobogganPlaceBillboard,
    TobogganPlaceCigarette,
)
from gamenight.games.tobogganists.state import TobogganState

SPEEDS = (700, 1500)
BEST_LINES = 4
"""A mountain is judged by the mean of this many best lines, since the estimate of a single one is rough."""


def most_harmful(state: TobogganState, moves: Sequence[TobogganMove]) -> TobogganMove:
    """A cigarette that has earned a billboard too is judged together with the best billboard that could follow."""
    now = {speed: PushEstimator(state.mountain, state.options, speed) for speed in SPEEDS}
    lines = [(estimator.worth(push), push) for estimator in now.values() for push in estimator.fan(90)]
    lines.sort(key=lambda line: -line[0])

    def best_left(mountain: Mountain, to_beat: float) -> float:
        estimators = {speed: PushEstimator(mountain, state.options, speed) for speed in SPEEDS}
        best = [0.0] * BEST_LINES
        for before, push in lines:
            # An obstacle seldom improves a line, so those that were no better before need no new estimate.
            if before <= best[0] or sum(best) >= to_beat:
                break
            best = sorted([*best, estimators[push.speed].worth(push)])[1:]
        return sum(best)

    choice, least = moves[-1], inf
    for move in reversed(moves):  # Placing nothing is listed last, and wins a tie.
        for mountain in _mountains_after(state, move):
            if (left := best_left(mountain, least)) < least:
                choice, least = move, left
    return choice


def _mountains_after(state: TobogganState, move: TobogganMove) -> Iterator[Mountain]:
    mountain = state.mountain
    if isinstance(move, TobogganPlaceBillboard):
        yield _with_billboard(mountain, move.first, move.second)
        return
    if isinstance(move, TobogganPlaceCigarette):
        mountain = replace(mountain, cigarettes=(*mountain.cigarettes, move.hole))
    yield mountain
    if state.phase == "cigarette" and state.runs[-1].outcome == "clean":
        for billboard in Site(mountain).billboard_moves():
            yield _with_billboard(mountain, billboard.first, billboard.second)


def _with_billboard(mountain: Mountain, first: int, second: int) -> Mountain:
    return replace(mountain, billboards=(*mountain.billboards, TobogganBillboard(first, second)))
