"""How `expert` chooses a move: it tries many blows under shake in its model, and judges each by its value network.

The search is the cross-entropy method. It begins with blows round the policy's proposal and others from all over, and
each stage draws fewer blows round the best so far and tries them more often.
"""

from statistics import NormalDist

import numpy as np

from gamenight.games.downdraft_skiing.bots import model
from gamenight.games.downdraft_skiing.bots.model import Array, Courses, Runs
from gamenight.games.downdraft_skiing.bots.networks import POINT_SECONDS, blows_of, features, trained
from gamenight.games.downdraft_skiing.course import MAKES, RADIANS, Course, away_from, side_of
from gamenight.games.downdraft_skiing.rules import FASTEST_BONUS, PENALTIES, TOUCH_TIME
from gamenight.games.downdraft_skiing.schema import (
    SkiingBlow,
    SkiingCross,
    SkiingMove,
    SkiingTouch,
    SkiingView,
    SkiingWait,
)
from gamenight.kit import Chance

STAGES = ((96, 8, 0.2), (48, 16, 0.1), (24, 64, 0.04))
"""For each stage: the number of blows, the shakes that each is tried with, and how widely they are drawn."""
LEAST_SHAKE = 0.15
"""Plan for this much shake even with steady hands, since the model and the networks are not exact."""
DOUBT = 0.12
"""The share by which the value's forecast of a time may well be wrong."""
CLOSE_RACE = 0.35
"""Seconds. Leaving one's side is considered only if the run is this near to the time to beat."""


def best_move(view: SkiingView, chance: Chance) -> SkiingMove:
    assert view.seat is not None, "a spectator has no move"
    planner, away = _Planner(view, chance), away_from(side_of(view.seat))
    cost, action = planner.best_blow(away)
    choices: list[tuple[float, SkiingMove]] = [(cost, move_of(action, away))]
    choices.append((planner.touch_cost(away) + PENALTIES["touch"] * POINT_SECONDS, SkiingTouch()))
    if planner.is_close_race(away):
        cost, action = planner.best_blow(-away)
        choices.append((cost + PENALTIES["cross"] * POINT_SECONDS, move_of(action, -away, SkiingCross)))
    return min(choices, key=lambda choice: choice[0])[1]


class _Planner:
    """Costs are in seconds, with points converted at `POINT_SECONDS`. `away` is 1 for a blow from the near side."""

    def __init__(self, view: SkiingView, chance: Chance) -> None:
        assert view.seat is not None
        self.view = view
        self.courses = Courses.of([Course(view.length, view.cans)])
        self.networks = trained()
        self.rng = np.random.default_rng(chance.below(1 << 63))
        self.teammate = away_from(side_of(view.seat + 1))

    def best_blow(self, away: int) -> tuple[float, Array]:
        """The best action from this side, and its cost."""
        run = self._run(away)
        proposal = self.networks.policy(features(self.courses, run))
        anywhere = self.rng.uniform([-1, 0, -0.3], [1, 1, 0.6], (STAGES[0][0] // 3, 3)).astype(np.float32)
        wait = np.zeros((1, 3), np.float32)
        kept, parents = np.vstack([proposal, wait, anywhere]), proposal
        for count, shakes, spread in STAGES:
            steps = spread * self.rng.standard_normal((count - len(kept), 3), np.float32)
            actions = np.vstack([kept, np.resize(parents, steps.shape) + steps])
            costs = self._blow_costs(run, actions, shakes)
            parents = actions[costs.argsort(kind="stable")[:4]]
            kept = np.vstack([proposal, parents, parents.mean(axis=0)])
        return float(costs.min()), parents[0]

    def touch_cost(self, away: int) -> float:
        still = np.zeros(1, np.float32)
        to_go = self._seconds_to_go(self._run(-away)._replace(vx=still, vy=still))
        return float(self._costs(still + TOUCH_TIME / 1000, to_go)[0])

    def is_close_race(self, away: int) -> bool:
        spare = self._seconds_to_spare()
        return spare is not None and abs(spare - self._seconds_to_go(self._run(away))[0]) < CLOSE_RACE

    def _run(self, away: int) -> Runs:
        return run_of(self.view)._replace(away=np.array([away], np.float32))

    def _blow_costs(self, run: Runs, actions: Array, shakes: int) -> Array:
        """Each action's mean cost. All meet the same shakes, which are spread evenly over the normal distribution."""
        quantiles = np.array([NormalDist().inv_cdf((n + 0.5) / shakes) for n in range(shakes)], np.float32)
        noise = self.rng.permuted(np.tile(quantiles / quantiles.std(), (3, 1)), axis=1)
        blows = blows_of(actions.repeat(shakes, axis=0))
        played = model.play(self.courses, run.repeat(len(actions) * shakes), blows, np.tile(noise, len(actions)))
        after = played.runs._replace(away=np.full_like(played.runs.away, self.teammate))
        costs = self._costs(played.seconds, self._seconds_to_go(after) * ~played.finished)
        costs += played.fell * PENALTIES["fall"] * POINT_SECONDS
        means: Array = costs.reshape(len(actions), shakes).mean(axis=1)
        return means

    def _seconds_to_go(self, runs: Runs) -> Array:
        seconds: Array = np.maximum(self.networks.value(features(self.courses, runs))[:, 0], 0.01)
        return seconds

    def _seconds_to_spare(self) -> float | None:
        """What is left of the time to beat, if beating it settles the round."""
        view = self.view
        if view.time_to_beat is None or view.run.team < view.teams - 1:
            return None
        return (view.time_to_beat - view.run.time) / 1000

    def _costs(self, seconds: Array, to_go: Array) -> Array:
        """The cost of taking these seconds and then needing `to_go` more. The last team also weighs the bonus."""
        total: Array = seconds + to_go
        if (spare := self._seconds_to_spare()) is not None:
            fastest = (1 + np.tanh((spare - total) / (0.005 + DOUBT * to_go))) / 2
            # Taking the bonus also denies it to one of the rivals.
            total += fastest * FASTEST_BONUS * (1 + 1 / (self.view.teams - 1)) * POINT_SECONDS
        return total


def run_of(view: SkiingView) -> Runs:
    """The run in progress, for the model. Its course is the first of `Courses`."""
    ball, run, shake = view.ball, view.run, max(LEAST_SHAKE, view.options.shake / 100)
    floats = np.array([[ball.x, ball.y, ball.vx, ball.vy, away_from(side_of(run.moves)), shake]], np.float32)
    x, y, vx, vy, away, shakes = floats.T
    gates, course, material = np.array([[run.gates, 0, list(MAKES).index(run.material)]]).T
    return Runs(x, y, vx, vy, gates, away, course, material, shakes)


def move_of(action: Array, away: int, kind: type[SkiingBlow | SkiingCross] = SkiingBlow) -> SkiingMove:
    """The move for one output of the policy, from the side that `away` names."""
    angle, strength, seconds = (float(field[0]) for field in blows_of(action[None]))
    if not strength:
        return SkiingWait(round(1000 * seconds))
    return kind(away * round(angle / RADIANS), round(strength), round(1000 * seconds))
