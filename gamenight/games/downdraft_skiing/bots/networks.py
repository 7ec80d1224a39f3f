"""The two small neural networks that `expert` uses, and what they see. `tools/training/downdraft_skiing.py` fits them.

The policy proposes a blow. The value estimates the seconds that a run still needs, with its penalties as seconds too.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gamenight.games.downdraft_skiing.bots.model import NOWHERE, Array, Blows, Courses, Runs, from_blower, gate_sign
from gamenight.games.downdraft_skiing.course import DURATIONS, STRENGTHS, WIDTH
from gamenight.kit.network import Network

WEIGHTS = Path(__file__).with_name("weights.npy")
INPUTS = 32
HIDDEN = (64, 64, 64)
POINT_SECONDS = 1.0
"""What a penalty point counts as."""


class Networks(NamedTuple):
    policy: Network
    value: Network

    @classmethod
    def blank(cls) -> "Networks":
        return cls(Network(INPUTS, *HIDDEN, 3), Network(INPUTS, *HIDDEN, 1))

    def save(self, path: Path) -> None:
        np.save(path, np.concatenate([network.parameters for network in self]).astype(np.float16))


@cache
def trained() -> Networks:
    policy, value = networks = Networks.blank()
    policy.parameters[:], value.parameters[:] = np.split(np.load(WEIGHTS), [len(policy.parameters)])
    return networks


def blows_of(actions: Array) -> Blows:
    """The legal blows nearest to these outputs of the policy.

    The three columns are the push along the table and the push away from the blower, as shares of full strength, and
    the seconds to let the ball run beyond the least.
    """
    along, away = actions[:, 0], np.maximum(actions[:, 1], 0)
    strength = np.minimum(np.sqrt(along**2 + away**2), 1) * STRENGTHS[1]
    seconds = (DURATIONS[0] / 1000 + actions[:, 2] / 2).clip(DURATIONS[0] / 1000, DURATIONS[1] / 1000)
    return Blows(np.abs(np.arctan2(away, along)), strength * (strength >= STRENGTHS[0]), seconds)


def features(courses: Courses, runs: Runs) -> Array:
    """A row of `INPUTS` figures for each run. The table is mirrored so that the player to move is on the near side."""
    to_go = courses.cans[runs.course] - runs.gates
    vx, vy = runs.vx / 1000, runs.vy * runs.away / 1000
    speed, gate = np.sqrt(vx * vx + vy * vy), gate_sign(runs.gates) * runs.away
    columns = [2 * from_blower(runs) / WIDTH - 1, vx, vy, speed, gate, runs.shake - 1, to_go / 3 - 1]
    columns += [runs.material == material for material in range(3)]
    columns += [to_go == gates for gates in range(3)]
    columns += [np.minimum(runs.x / 300, 1), np.minimum((courses.length[runs.course] - runs.x) / 600, 2)]
    for ahead in (-1, 0, 1, 2):
        can_x, can_y = courses.can(np.maximum(runs.gates + ahead, 0), runs.course)
        there = can_x < NOWHERE
        dx, dy = (can_x - runs.x) * there, (can_y - runs.y) * runs.away * there
        columns += [dx / 400 - ahead * there.astype(np.float32), dy / 200]
        if ahead in (0, 1):
            # By how much, and on which side, the ball would pass the can if it were left alone.
            passing = (dy * vx - dx * vy) / (speed + 0.1)
            columns += [np.tanh(passing / 100), np.tanh(passing * gate / 300)]
        if ahead == 0:
            columns += [np.tanh(dx / 40), np.tanh(dx / 200), np.tanh(dy * gate / 60), vy * gate]
    # How much the cans that are out of sight will make the ball swing.
    staggers = (WIDTH / 2 - courses.y) * gate_sign(np.arange(len(courses.y)))[:, None] * (courses.x < NOWHERE)
    later_staggers = staggers[::-1].cumsum(axis=0)[::-1]
    columns.append(later_staggers[np.minimum(runs.gates + 3, len(staggers) - 1), runs.course] / 400)
    return np.array(columns, np.float32).T
