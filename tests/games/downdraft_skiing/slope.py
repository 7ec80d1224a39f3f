"""Positions to test from. The cans stand at y = 450 and x = 400, 800 ... 2000, on a table of 2400 x 900."""

from msgspec.structs import replace

from gamenight.games.downdraft_skiing.bots import RULES
from gamenight.games.downdraft_skiing.rules import MATERIALS
from gamenight.games.downdraft_skiing.schema import SkiingBall, SkiingOptions, SkiingRun
from gamenight.kit.chance import Chance, seed_from


def position(ball=(100, 150), *, teams=2, round=1, team=0, earlier=(), options=None, **run):
    """A run in progress, without shake unless `options` asks for it. `ball` is x, y and, if it moves, vx, vy."""
    state = RULES.setup(2 * teams, SkiingOptions(**{"shake": 0, **(options or {})}), Chance(b""))
    run = SkiingRun(round, team, MATERIALS[round - 1], **run)
    return replace(state, run=run, ball=SkiingBall(*ball), earlier_runs=tuple(earlier))


def ended(round, team, time, status="finished", gates=5, **penalties):
    return SkiingRun(round, team, MATERIALS[round - 1], status, time, gates=gates, **penalties)


def play(state, move, seed=0):
    """The next state and the events, after the seat to play has made this move."""
    RULES.check(state, state.to_play, move)
    return RULES.apply(state, {state.to_play: move}, Chance(seed_from(seed)))


def totals(state):
    return RULES.score(state).totals
