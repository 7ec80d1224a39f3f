"""Downdraft Skiing's house bots."""

from math import dist, tanh

from msgspec.structs import replace

from gamenight.games.downdraft_skiing.bots.steering import Style, gate_point, steer, waypoint
from gamenight.games.downdraft_skiing.course import DURATIONS, START, STRENGTHS, side_of
from gamenight.games.downdraft_skiing.rules import FASTEST_BONUS, Skiing, SkiingState
from gamenight.games.downdraft_skiing.schema import (
    Material,
    SkiingBlow,
    SkiingCross,
    SkiingMove,
    SkiingRun,
    SkiingTouch,
    SkiingView,
    SkiingWait,
)
from gamenight.kit import Chance, Search

RULES = Skiing()
STEADY = Style(pace=1000, clearance=150, effort=2200)

TRIALS = 90
SAMPLED_STYLES = 10
MOVES_AHEAD = 3
PACE_KEPT: dict[Material, float] = {"cotton_wool": 0.92, "ping_pong": 0.92, "paper": 0.75}
"""The share of its intended pace that `greedy` averages."""
DOUBT = 0.25
"""The share by which a forecast of a time may well be wrong."""


def greedy(view: SkiingView, rng: Chance) -> SkiingMove:
    """Make for the next gate at a steady pace, with room to spare. It never leaves its side."""
    assert view.seat is not None
    return _steadily(RULES.imagine(view, rng), view.seat, rng)


def search(view: SkiingView, rng: Chance) -> SkiingMove:
    """Try bolder and safer lines and both fouls, each a few moves deep with the shake that it would have."""
    assert view.seat is not None
    state, side = RULES.imagine(view, rng), side_of(view.seat)
    styles = [STEADY, *(_any_style(rng) for _ in range(SAMPLED_STYLES))]
    candidates: list[SkiingMove] = [steer(state, side, style) for style in styles]
    if view.ball.vx or view.ball.vy:
        candidates += [SkiingWait(DURATIONS[0]), SkiingTouch()]
    if isinstance(crossed := steer(state, side_of(view.seat + 1), STEADY), SkiingBlow):
        candidates.append(SkiingCross(crossed.angle, crossed.strength, crossed.duration))
    par = _seconds_to_go(replace(state, ball=START, run=replace(state.run, gates=0)))
    searcher: Search[SkiingState, SkiingMove] = Search(
        RULES,
        _steadily,
        lambda first, now, turns: turns >= MOVES_AHEAD or len(now.earlier_runs) > len(first.earlier_runs),
        lambda now, seat: _worth(view, par, now),
    )
    return searcher.best(view, list(dict.fromkeys(candidates)), rng, TRIALS)


def expert(view: SkiingView, rng: Chance) -> SkiingMove:
    """Try a few thousand shaken blows, and judge where each leaves the ball by a trained network."""
    # Imported here, so that loading the game does not load numpy.
    from gamenight.games.downdraft_skiing.bots.planning import best_move

    return best_move(view, rng)


def _steadily(state: SkiingState, seat: int, rng: Chance) -> SkiingMove:
    return steer(state, side_of(seat), STEADY)


def _any_style(rng: Chance) -> Style:
    return Style(rng.between(700, 1700), rng.between(90, 220), rng.between(1500, STRENGTHS[1]))


def _worth(view: SkiingView, par: float, state: SkiingState) -> float:
    """The points that the viewer's run is likely to gain on a rival. Time counts a little, since it breaks ties.

    A rival who has yet to run is expected to take `par` seconds.
    """
    run: SkiingRun = (*state.earlier_runs, state.run)[len(view.earlier_runs)]
    to_go = _seconds_to_go(state) if run.status == "running" else 0
    seconds, doubt = run.time / 1000 + to_go, 0.01 + DOUBT * to_go
    fastest = 1.0 if view.time_to_beat is None else _odds(view.time_to_beat / 1000 - seconds, doubt)
    if run.team < view.teams - 1:
        fastest *= _odds(par - seconds, doubt + DOUBT * par)
    # Taking the bonus also denies it to one of the rivals.
    swing = -FASTEST_BONUS * (1 + 1 / max(1, view.teams - 1))
    return swing * fastest - run.points - 0.2 * seconds


def _odds(lead: float, doubt: float) -> float:
    return (1 + tanh(lead / doubt)) / 2


def _seconds_to_go(state: SkiingState) -> float:
    course, ball, gates = state.course, state.ball, state.run.gates
    if gates == len(course.cans):
        return 0.3
    points = [gate_point(can, STEADY.clearance) for can in course.cans[gates:]]
    first, gate = waypoint(course, ball, gates, STEADY.clearance)
    line = [(ball.x, ball.y), *([] if gate else [first]), *points]
    pace = STEADY.pace_on(state.options) * PACE_KEPT[state.run.material]
    return sum(map(dist, line, line[1:])) / pace + (0.3 if gate else 0.9)
