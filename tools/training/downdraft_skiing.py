"""Fit the two networks of Downdraft Skiing's `expert`, by approximate policy iteration on its numpy model of the game.

Each step takes a few hundred runs on courses of every kind. It tries blows near the policy's under shake, and judges
where they leave the ball by the value network. The policy is then fitted to the better blows, and the value to what
those cost.
"""

import argparse
from pathlib import Path

import numpy as np

from gamenight.games.downdraft_skiing.bots import model
from gamenight.games.downdraft_skiing.bots.model import Array, Courses, Played, Runs
from gamenight.games.downdraft_skiing.bots.networks import (
    INPUTS,
    POINT_SECONDS,
    WEIGHTS,
    Networks,
    blows_of,
    features,
)
from gamenight.games.downdraft_skiing.course import CAN_SPACING, START, WIDTH, course_of, draw_course
from gamenight.games.downdraft_skiing.schema import SkiingOptions
from gamenight.kit import Chance
from gamenight.kit.network import Network
from tools.training.adam import Adam, keep_freed_memory

RUNS = 128
CANDIDATES = 12
SHAKES = 4
"""How often each candidate is tried."""
TEMPERATURE = 0.03
"""A candidate that is this many seconds worse than another has 1/e of its weight in the policy's target."""
LONGEST = 15.0
"""Seconds. The value's targets are clipped here, so that runs which never finish cannot make it diverge."""
MEMORY, BATCH = 200 * RUNS, 512
LEARNING_RATE = 0.003
COURSES = 200
"""How many are in use at once."""

rng = np.random.default_rng(0)


def normal(*shape: int) -> Array:
    return rng.standard_normal(shape, np.float32)


def any_courses() -> Courses:
    """Courses of every option, but mostly of five cans without stagger."""
    chance, courses = Chance(rng.bytes(32)), []
    for _ in range(COURSES):
        usual = chance.uniform() < 0.7
        options = SkiingOptions() if usual else SkiingOptions(chance.between(5, 9), chance.between(0, 200))
        courses.append(draw_course(options, chance) if chance.uniform() < 0.7 else course_of(options))
    return Courses.of(courses)


def new_runs(courses: Courses, scattered: float) -> Runs:
    """Runs from the start, but for a share that begin anywhere, so that the networks learn to recover too."""
    course, anywhere = rng.integers(COURSES, size=RUNS), rng.random(RUNS) < scattered
    gates = rng.integers(courses.cans[course] + 1) * anywhere
    x = (CAN_SPACING * (gates + 0.6) + 300 * normal(RUNS)).clip(20, courses.length[course] - 20)
    x, y = np.where(anywhere, x, START.x), np.where(anywhere, rng.uniform(20, WIDTH - 20, RUNS), START.y)
    vx, vy = (400 * normal(2, RUNS) + [[300], [0]]) * (anywhere & (rng.random(RUNS) < 0.7))
    away = np.where(anywhere, rng.choice([1, -1], RUNS), 1)
    shake = np.where(rng.random(RUNS) < 0.7, 1, rng.uniform(0.1, 3, RUNS))
    x, y, vx, vy, away, shake = np.array([x, y, vx, vy, away, shake], np.float32)
    return Runs(x, y, vx, vy, gates, away, course, rng.integers(3, size=RUNS), shake)


def try_out(value: Network, courses: Courses, runs: Runs, actions: Array) -> tuple[Array, Played]:
    """The mean seconds to the finish after each of each run's actions. A run's actions all meet the same shakes."""
    count, half = actions.shape[1], normal(3, RUNS, 1, SHAKES // 2)
    noise = np.concatenate([half, -half], axis=3).repeat(count, axis=2).reshape(3, -1)
    blows = blows_of(actions.reshape(-1, 3).repeat(SHAKES, axis=0))
    played = model.play(courses, runs.repeat(count * SHAKES), blows, noise)
    to_go = value(features(courses, played.runs))[:, 0].clip(0, LONGEST) * ~played.finished
    return (played.seconds + POINT_SECONDS * played.fell + to_go).reshape(RUNS, count, SHAKES).mean(axis=2), played


def better_actions(networks: Networks, courses: Courses, runs: Runs, spread: float) -> Array:
    """For each run, a mean of actions near the policy's, weighted towards the quickest."""
    half = normal(RUNS, CANDIDATES // 2, 3) * np.float32(spread) * np.exp(0.7 * normal(RUNS, CANDIDATES // 2, 1))
    actions = networks.policy(features(courses, runs))[:, None] + np.concatenate([half, -half], axis=1)
    # Let an action go a little past what is legal, so that the policy can settle on a limit, but not drift far beyond.
    actions = np.maximum(actions, np.array([-2, -0.1, -0.1], np.float32))
    actions[..., :2] /= np.maximum(1, np.linalg.norm(actions[..., :2], axis=2, keepdims=True) / 1.15)
    seconds, _ = try_out(networks.value, courses, runs, actions)
    weights = np.exp((seconds.min(axis=1, keepdims=True) - seconds) / TEMPERATURE)[..., None]
    mean: Array = (weights * actions).sum(axis=1) / weights.sum(axis=1)
    return mean.astype(np.float32)


def train(steps: int) -> Networks:
    networks = Networks.blank()
    policy_descent, value_descent = Adam(networks.policy, rng), Adam(networks.value, rng)
    seen, targets = np.zeros((MEMORY, INPUTS), np.float32), np.zeros((MEMORY, 4), np.float32)
    for step in range(steps):
        to_do = 1 - step / steps
        if step % 40 == 0:
            courses = any_courses()
            runs = new_runs(courses, scattered=0.8)
        actions = better_actions(networks, courses, runs, spread=0.08 + 0.25 * to_do**2)
        # Fresh shakes for the value's target: those that chose the action would flatter it.
        seconds, played = try_out(networks.value, courses, runs, actions[:, None])
        rows = np.arange(step * RUNS, (step + 1) * RUNS) % MEMORY
        seen[rows], targets[rows] = features(courses, runs), np.hstack([actions, seconds])

        for _ in range(2):
            batch = rng.integers(min(MEMORY, (step + 1) * RUNS), size=BATCH)
            inputs, rate = seen[batch], LEARNING_RATE * to_do
            # Accuracy matters most on good lines, so runs that are far from the finish, or in trouble, count less.
            weights = 1 / (1 + (networks.value(inputs) / 3) ** 2)
            policy_descent.fit(inputs, targets[batch, :3], weights, rate)
            value_descent.fit(inputs, targets[batch, 3:], weights, rate)

        restart = played.finished[::SHAKES] | (rng.random(RUNS) < 0.03)
        going_on, fresh = played.runs.pick(np.arange(RUNS) * SHAKES), new_runs(courses, scattered=0.2 + 0.5 * to_do)
        runs = Runs(*(np.where(restart, new, old) for new, old in zip(fresh, going_on, strict=True)))
        if (step + 1) % (steps // 10) == 0:
            print(f"step {step + 1}: {progress(networks)}", flush=True)
    return networks


def progress(networks: Networks) -> str:
    """How the policy does without any planning, on the usual course."""
    courses, count = Courses.of([course_of(SkiingOptions())] * COURSES), RUNS
    runs = new_runs(courses, scattered=0)._replace(shake=np.ones(count, np.float32)).repeat(8)
    seconds, running = np.zeros(len(runs.x)), np.ones(len(runs.x), bool)
    for _ in range(30):
        played = model.play(courses, runs, blows_of(networks.policy(features(courses, runs))), normal(3, len(runs.x)))
        seconds += played.seconds * running
        runs, running = played.runs, running & ~played.finished
    means = ", ".join(f"{seconds[runs.material == material].mean():.2f}" for material in range(3))
    return f"the policy alone takes {means} s with the three balls"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=24_000)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="by default the weights that `expert` plays with")
    asked = parser.parse_args()
    keep_freed_memory()
    train(asked.steps).save(asked.out)


if __name__ == "__main__":
    main()
