"""Short bots that try to beat Downdraft Skiing's `expert`. `python -m benchmarks.games.downdraft_skiing` plays them."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from benchmarks.games.tables import house
from gamenight import engine
from gamenight.games.downdraft_skiing.bots import model, networks
from gamenight.games.downdraft_skiing.bots.model import Array, Courses, Runs
from gamenight.games.downdraft_skiing.bots.planning import move_of, run_of
from gamenight.games.downdraft_skiing.course import Course, course_of
from gamenight.games.downdraft_skiing.schema import SkiingMove, SkiingOptions, SkiingView

HIDDEN, INPUTS = 16, 10
expert = house("expert")


def tiny_net(view: SkiingView) -> SkiingMove:
    """A net of 208 weights for each ball, evolved on the usual course alone."""
    run, courses = run_of(view), Courses.of([Course(view.length, view.cans)])
    return move_of(_tiny_actions(_evolved(view.run.round)[None], courses, run)[0], int(run.away[0]))


def _tiny_actions(weights: Array, courses: Courses, runs: Runs) -> Array:
    """Each row of `weights` is a net, and plays an equal share of the runs."""
    can_x, can_y = courses.can(np.minimum(runs.gates, 4), runs.course)
    gate, dy = model.gate_sign(runs.gates) * runs.away, (can_y - runs.y) * runs.away / 300
    seen = [(can_x - runs.x) / 300, dy, runs.vx / 1000, runs.vy * runs.away / 1000, gate, dy * gate, runs.gates == 5]
    inputs = np.array([*seen, runs.gates == 4, runs.gates == 0, gate * gate], np.float32).T
    first, second = np.split(weights.astype(np.float32), [INPUTS * HIDDEN], axis=1)
    hidden = np.tanh(inputs.reshape(len(weights), -1, INPUTS) @ first.reshape(-1, INPUTS, HIDDEN))
    return (hidden @ second.reshape(-1, HIDDEN, 3)).reshape(-1, 3) / 2 + np.array([0.2, 0.3, 0], np.float32)


@cache
def _evolved(round: int, generations: int = 1200, nets: int = 96, tries: int = 8) -> Array:
    """By an evolution strategy with mirrored samples, which takes about 15 s."""
    rng, courses = np.random.default_rng(round), Courses.of([course_of(SkiingOptions())])
    start = run_of(engine.start("downdraft-skiing").view(0))._replace(material=np.array([round - 1]))
    weights, momentum = 0.15 * rng.standard_normal((INPUTS + 3) * HIDDEN), 0
    for to_do in np.linspace(1, 0.05, generations):
        half = rng.standard_normal((nets // 2, len(weights)))
        steps = np.vstack([half, -half])
        tried = weights + (0.02 + 0.05 * to_do) * steps
        runs, cost, running = start.repeat(nets * tries), np.zeros(nets * tries), np.ones(nets * tries, bool)
        for _ in range(13):
            blows = networks.blows_of(_tiny_actions(tried, courses, runs))
            played = model.play(courses, runs, blows, np.tile(rng.standard_normal((3, tries), np.float32), nets))
            cost += (played.seconds + played.fell) * running
            runs, running = played.runs, running & ~played.finished
        ranks = (cost + running * (6 - runs.gates)).reshape(nets, tries).sum(axis=1).argsort().argsort() / nets
        momentum = 0.8 * momentum + (0.5 - ranks) @ steps / nets
        weights = weights + 0.15 * to_do * momentum
    return weights


def policy_alone(view: SkiingView) -> SkiingMove:
    """The first proposal of `expert`'s own policy network, with no planning."""
    run, courses = run_of(view), Courses.of([Course(view.length, view.cans)])
    return move_of(networks.trained().policy(networks.features(courses, run))[0], int(run.away[0]))


def bolder(view: SkiingView) -> SkiingMove:
    """`expert`, told that hands shake half as much as they do."""
    return expert(replace(view, options=replace(view.options, shake=view.options.shake // 2)), str(view.ball))


def safer(view: SkiingView) -> SkiingMove:
    """`expert`, told that hands shake half as much again."""
    return expert(replace(view, options=replace(view.options, shake=view.options.shake * 3 // 2)), str(view.ball))
