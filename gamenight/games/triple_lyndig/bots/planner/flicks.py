"""Whether the expert flicks, and how."""

from itertools import combinations

import numpy as np

from gamenight.games.triple_lyndig import ice, rink
from gamenight.games.triple_lyndig.bots.flick_estimates import meeting_zones
from gamenight.games.triple_lyndig.bots.planner.fans import fine_fan
from gamenight.games.triple_lyndig.bots.planner.lies import UNMOVED, lies_of, may_cross, simulated_odds, usual_odds
from gamenight.games.triple_lyndig.bots.planner.slides import BULLSEYES, NOWHERE, Array, Layout, slide
from gamenight.games.triple_lyndig.bots.planner.turns import Turn
from gamenight.games.triple_lyndig.moves import STAND
from gamenight.games.triple_lyndig.schema import LyndigFlick, LyndigMove
from gamenight.games.triple_lyndig.state import LyndigState

BLOCKED_LANE = 1.2
"""The cost of a flag squarely between two bullseyes, in points for each turn still to come."""
_GO_FIRST = 4.0
"""Flick rather than leave it to the teammate, unless that promises this many points more: the teammate may stand."""
_LANE_HALF_WIDTH = 52
_HOLES = np.array([[complex(hole.x, hole.y) for hole in holes] for holes in rink.HOLES], np.complex64)
_LANE_MIDDLES = np.array([(a + b) / 2 for a, b in combinations(BULLSEYES, 2) if abs(a - b) == rink.ZONE_SIZE])


def flick_or_stand(state: LyndigState) -> LyndigMove:
    """The aim with most to expect, unless ending the turn, or leaving it to the teammate, promises more."""
    me, pucks, shake = state.performer, state.pucks, state.options.shake
    zones, layout, fan = np.array(meeting_zones(state)), Layout.of(state), fine_fan(shake)
    odds = [usual_odds(shake)[lies_of(place, zones)] for place in layout.places[: len(pucks)]]
    if len(pucks) == 2:
        odds[1 - me] = simulated_odds(layout.without(me), 1 - me, pucks[1 - me], zones, shake)
    turn = Turn(state, zones, odds)
    card_points = turn.card_points([cards.committed for cards in state.cards])
    later = turn.later(np.array(rink.ZONES)[:, None])
    values = np.array(turn.values(card_points, later))

    expected = fan.blurred(_flick_values(state, layout, zones, values, fan.velocities.ravel()))
    aim = int(expected.argmax())
    if pucks[me].flicks:
        nearest = np.abs(BULLSEYES[zones] - layout.places[me]).argmin()
        if expected[aim] <= card_points[nearest, UNMOVED, UNMOVED] + later[0, 0, nearest]:
            return STAND
        if len(pucks) == 2 and not state.stands:
            waiting = turn.after_flick(1 - me, values[1, zones, np.arange(len(zones))])[:, UNMOVED, UNMOVED].max()
            if waiting > expected[aim] + _GO_FIRST:
                return STAND
    return LyndigFlick(*fan.stroke(aim))


def _flick_values(state: LyndigState, layout: Layout, zones: Array, values: Array, velocities: Array) -> Array:
    """What each flick leads to without shake. `values` is [flags spent, where the first goes, zone, lie, lie]."""
    me, size = state.performer, len(state.pucks)
    places, fallen = slide(layout, me, velocities)
    lies = [np.array(UNMOVED), np.array(UNMOVED)]
    lies[me] = lies_of(places[me], zones[:, None], may_cross(state.pucks[me], zones)[:, None] & ~fallen[me])
    # A teammate who has yet to flick will do so from about the same place, even if knocked.
    if size == 2 and (teammate := state.pucks[1 - me]).flicks:
        knocked = lies_of(places[1 - me], zones[:, None], (teammate.crossed & (zones == teammate.zone))[:, None])
        lies[1 - me] = np.where(places[1 - me] == layout.places[1 - me], UNMOVED, knocked)
    spent = np.minimum(~fallen[me] + ice.FALL_COST * fallen[:size].sum(axis=0), len(values) - 1)
    column, row = places[me].real // rink.ZONE_SIZE, places[me].imag // rink.ZONE_SIZE
    landing = (np.minimum(column, 2) + 3 * np.minimum(row, 1)).astype(np.intp)
    worth: Array = values[spent, landing, np.arange(len(zones))[:, None], lies[0], lies[1]].max(axis=0)
    standing = np.flatnonzero(~fallen[me])
    worth[standing] -= _flag_harm(state, layout, places[me, standing], landing[standing])
    return worth


def _flag_harm(state: LyndigState, layout: Layout, places: Array, zones: Array) -> Array:
    """What the flag of a puck that stops in each place will cost later, by standing in the way of flicks."""
    free = np.where(np.isin(_HOLES, layout.flags), NOWHERE, _HOLES)
    hole = np.abs(free[zones] - places[:, None]).argmin(axis=1)
    still_open = np.maximum(1 - _in_lanes(layout.flags).sum(axis=0), 0)
    harm = np.minimum(_in_lanes(_HOLES), still_open).sum(axis=-1)
    turns_left = max(state.flags_left // len(state.team) - 1, 0)
    cost: Array = BLOCKED_LANE * len(state.team) / 2 * turns_left * harm[zones, hole]
    return cost


def _in_lanes(flags: Array) -> Array:
    """How much each flag blocks each lane between neighbouring bullseyes, from 0 to 1, as [..., lane]."""
    blocking: Array = np.exp(-((np.abs(flags[..., None] - _LANE_MIDDLES) / _LANE_HALF_WIDTH) ** 2))
    return blocking
