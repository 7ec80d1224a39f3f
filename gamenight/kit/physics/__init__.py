"""Things that slide and bounce on a table, for every game that has them. Units are millimetres and seconds.

`simulate` takes the `things` and gives their `tracks`. It is in `table`, which leaves collisions to `space`.
"""

from gamenight.kit.physics.table import SETTLE_MM, SETTLE_SPEED, SETTLE_TICKS, TICK_MS, simulate
from gamenight.kit.physics.things import Body, Bounds, Edge, Obstacle, direction, velocity
from gamenight.kit.physics.tracks import KEPT_BOUNCES, Crossing, Motion, Touch, Track

__all__ = [
    "KEPT_BOUNCES",
    "SETTLE_MM",
    "SETTLE_SPEED",
    "SETTLE_TICKS",
    "TICK_MS",
    "Body",
    "Bounds",
    "Crossing",
    "Edge",
    "Motion",
    "Obstacle",
    "Touch",
    "Track",
    "direction",
    "simulate",
    "velocity",
]
