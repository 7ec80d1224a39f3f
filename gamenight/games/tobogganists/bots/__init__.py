"""The house bots of Tobacconist Tobogganists."""

from math import sqrt
from statistics import NormalDist

from gamenight.games.tobogganists.bots.placements import most_harmful
from gamenight.games.tobogganists.bots.push_estimates import Line, PushEstimator
from gamenight.games.tobogganists.mountain import LANES, Mountain
from gamenight.games.tobogganists.rules import DOWN_THE_MIDDLE, NOTHING, RUNS, Tobogganists
from gamenight.games.tobogganists.schema import (
    TobogganMove,
    TobogganPlaceBillboard,
    TobogganPlaceCigarette,
    TobogganPush,
    TobogganView,
)
from gamenight.games.tobogganists.state import TobogganState
from gamenight.kit import Chance, Search

RULES = Tobogganists()
TRIALS = 110
SPEEDS = (400, 800, 1150, 1500)
OFF_THE_SIDE = TobogganPush(x=570, direction=450, speed=1000)
USUAL_RUN = NormalDist(2.6, 1.6)
"""The points of a good push on a crowded mountain."""


def greedy(view: TobogganView, rng: Chance) -> TobogganMove:
    """Push along the line that looks best, and put obstacles on the line that the next seat would like."""
    state = RULES.imagine(view, rng)
    estimator = PushEstimator(state.mountain, view.options, DOWN_THE_MIDDLE.speed)
    best = max(estimator.fan(90), key=estimator.worth)
    if view.phase == "push":
        return best
    if _wants_an_open_mountain(state):
        return NOTHING
    line = Line(best)
    return max(view.legal_moves, key=lambda move: _in_the_way(move, state.mountain, estimator, line))


def search(view: TobogganView, rng: Chance) -> TobogganMove:
    """Try the lines that look best at several speeds, bounces and all. It places as `greedy` does."""
    if view.phase != "push":
        return greedy(view, rng)
    state = RULES.imagine(view, rng)
    if _wins_by_not_scoring(state):
        return OFF_THE_SIDE
    candidates: list[TobogganMove] = []
    for speed in SPEEDS:
        estimator = PushEstimator(state.mountain, view.options, speed)
        candidates += sorted(estimator.fan(45, rng.below(45)), key=estimator.worth, reverse=True)[:3]
    return _SEARCH.best(view, candidates, rng, TRIALS)


def expert(view: TobogganView, rng: Chance) -> TobogganMove:
    """Push for the best chance of winning, over thousands of modelled runs. Place to spoil the best lines."""
    from gamenight.games.tobogganists.bots.planner.pushes import best_push

    state = RULES.imagine(view, rng)
    if view.phase != "push":
        return NOTHING if _wants_an_open_mountain(state) else most_harmful(state, view.legal_moves)
    if _wins_by_not_scoring(state):
        return OFF_THE_SIDE
    return best_push(state, [_standing_after(state, points) for points in range(2 * max(LANES) + 1)])


def _standing_after(state: TobogganState, points: int) -> float:
    """How many rival sides this seat can expect to finish ahead of, if its run scores these points."""
    seat, totals, last = state.to_play, state.totals(), state.seats - 1
    to_come = [index % state.seats for index in range(len(state.runs) + 1, RUNS * state.seats)]
    row_is_blank = not points and not any(run.points for run in state.runs[len(state.runs) - seat :])
    if row_is_blank and (seat == last or (seat == last - 1 and _lead(state, last) > 0)):
        to_come = []  # The game ends here, or the last seat will end it.
    sides = {
        side: (sum(totals[member] for member in side), sum(runner in side for runner in to_come))
        for side in RULES.sides(state)
    }
    mine, my_runs = sides.pop(next(side for side in sides if seat in side))
    standing = points / 1000  # Points still count for a little when the result is settled.
    for theirs, their_runs in sides.values():
        lead = mine + points - theirs + USUAL_RUN.mean * (my_runs - their_runs)
        standing += NormalDist(0, USUAL_RUN.stdev * sqrt(my_runs + their_runs) + 0.1).cdf(lead)
    return standing


def _lead(state: TobogganState, seat: int) -> int:
    """How far this seat's side is ahead of the best other."""
    totals = state.totals()
    points = {side: sum(totals[member] for member in side) for side in RULES.sides(state)}
    mine = next(side for side in points if seat in side)
    return points.pop(mine) - max(points.values())


def _wins_by_not_scoring(state: TobogganState) -> bool:
    """Whether scoring nothing wins now: this is the last seat, it leads, and a row without points ends the game."""
    seat = state.to_play
    return seat == state.seats - 1 and not any(run.points for run in state.runs[-seat:]) and _lead(state, seat) > 0


def _wants_an_open_mountain(state: TobogganState) -> bool:
    """Whether to place nothing. Obstacles hinder everyone, so they harm a side that runs next or is far behind."""
    seat = state.to_play
    if any(seat in side and (seat + 1) % state.seats in side for side in RULES.sides(state)):
        return True
    runs_left = RUNS - 1 - state.turns_done // state.seats
    return runs_left > 0 and _lead(state, seat) < -2 * runs_left


def _in_the_way(move: TobogganMove, mountain: Mountain, estimator: PushEstimator, line: Line) -> int:
    if isinstance(move, TobogganPlaceCigarette):
        first = second = move.hole
    elif isinstance(move, TobogganPlaceBillboard):
        first, second = move.first, move.second
    else:
        return 1
    return line.blocked(estimator.mark(mountain.holes[first]), estimator.mark(mountain.holes[second])).bit_count()


_SEARCH: Search[TobogganState, TobogganMove] = Search(
    RULES,
    policy=lambda state, seat, rng: RULES.default_move(state, seat),
    far_enough=lambda first, state, turns: True,
    value=lambda state, seat: state.runs[-1].points,
)
