"""How a puck lies for one zone, in a few classes, and how it is likely to lie after another flick at that zone."""

from functools import lru_cache
from math import pi, radians, sqrt

import numpy as np

from gamenight.games.triple_lyndig import ice, rink
from gamenight.games.triple_lyndig.bots.card_values import Stance
from gamenight.games.triple_lyndig.bots.planner.fans import coarse_fan
from gamenight.games.triple_lyndig.bots.planner.slides import BULLSEYES, Array, Layout, slide
from gamenight.games.triple_lyndig.schema import LyndigPuck
from gamenight.kit import shake_between

RINGS = tuple(reversed(rink.RING_RADII))
RING_REACH = tuple(rink.RING_RADII[ring] + rink.RADII["puck"] for ring in RINGS)

CROSSED, AWAY, FAR, UNMOVED = 3, 6, 10, 11
"""Lies 0 to 2 are the rings, best first. From `CROSSED` they are the rings after crossing the rink. From `AWAY` to
`FAR` they are ever further from any ring. `UNMOVED` is exactly where the puck is now."""
LIES = UNMOVED + 1

_AWAY_LIMITS = (200, 260, 360, 500)
_USUAL_DISTANCES = (30, 68, 115, 30, 68, 115, 170, 230, 305, 430, 610)
_LIE_AT = np.array([0, 1, 2, *range(AWAY, FAR + 1)])[
    np.searchsorted((*RING_REACH, *_AWAY_LIMITS), np.arange(1200) + 0.5)
]
QUALITY = np.array([1, 0.6, 0.3] * 2 + [0.15, 0.1, 0.05, 0, 0, 0], np.float32)
"""Roughly what each lie is worth, for aiming when the cards are not known."""


def lies_of(places: Array, zones: Array, crossed: Array | bool = False) -> Array:
    """The lie of pucks in these places for these zones. The arguments broadcast."""
    lies = _LIE_AT.take(np.abs(places - BULLSEYES[zones]).astype(np.intp), mode="clip")
    return np.where((lies < CROSSED) & crossed, lies + CROSSED, lies)


def stance_at(zone: int, lie: int) -> Stance:
    return Stance(zone, RINGS[lie % CROSSED], lie >= CROSSED)


def may_cross(puck: LyndigPuck, zones: Array) -> Array:
    """Whether the puck's next flick would cross the rink if it ended in each of these zones."""
    return np.array([not puck.flicks and rink.is_crossing(puck.zone, zone) for zone in zones])


def simulated_odds(layout: Layout, index: int, puck: LyndigPuck, zones: Array, shake: int) -> Array:
    """The chance of each lie after this puck's best flick at each zone, as [zone, lie]."""
    fan = coarse_fan(shake)
    places, fallen = slide(layout, index, fan.velocities.ravel())
    lies = np.where(fallen[index], FAR, lies_of(places[index], zones[:, None], may_cross(puck, zones)[:, None]))
    aims = fan.blurred(QUALITY[lies]).argmax(axis=1)
    return np.array([np.bincount(row, fan.outcomes(aim), LIES) for row, aim in zip(lies, aims, strict=True)])


@lru_cache(maxsize=4)
def usual_odds(shake: int) -> Array:
    """The chance of each lie after a flick from each lie, on ice with the usual clutter, as [before, after]."""
    odds = np.zeros((LIES, LIES))
    for lie, distance in enumerate(_USUAL_DISTANCES):
        odds[lie, :CROSSED] = ring_odds(distance, shake)
        odds[lie, AWAY + 1] = 1 - odds[lie].sum()
    return odds


def ring_odds(distance: float, shake: int) -> Array:
    """The chance of each ring after a flick from this far. A ring is taken as the square of the same area."""
    speed = sqrt(2 * ice.FRICTION * distance)
    by_direction, by_speed = ice.shake_of("puck", speed, shake)
    wide, long = radians(by_direction / 10) * distance, 2 * distance * by_speed / speed
    halves = [reach * sqrt(pi) / 2 for reach in RING_REACH]
    within = np.array([shake_between(-half, half, wide) * shake_between(-half, half, long) for half in halves])
    # Something is often in the way. From inside the rings that costs a ring at most.
    unhindered = (0.88, 0.98, 1.0) if distance < RING_REACH[-1] else (0.7, 0.8, 0.88)
    odds: Array = np.diff(within * unhindered, prepend=0)
    return odds
