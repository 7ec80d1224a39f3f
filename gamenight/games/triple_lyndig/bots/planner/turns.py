"""What a turn is worth from here on: the cards' points, further flicks where they pay, and the turns that follow.

Arrays end in [zone, the Skater's lie, the Partner's lie]. A lone skater is given a partner who never needs a flick.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from gamenight.games.triple_lyndig import rink
from gamenight.games.triple_lyndig.bots.card_values import Hand, points
from gamenight.games.triple_lyndig.bots.planner.lies import AWAY, CROSSED, LIES, UNMOVED, lies_of, stance_at, usual_odds
from gamenight.games.triple_lyndig.bots.planner.slides import Array
from gamenight.games.triple_lyndig.bots.planner.tours import rest_of_performance
from gamenight.games.triple_lyndig.state import LyndigState

MOST_FLAGS = 5
"""A turn is planned as far as this many more flags."""


class Turn:
    """The turn in progress, for meetings in some zones. `odds` has each puck's [zone, lie] after its next flick."""

    def __init__(self, state: LyndigState, zones: Array, odds: Sequence[Array]) -> None:
        self._state, self._zones = state, zones
        self._flags = min(state.flags_left, MOST_FLAGS)
        self._flicks = []
        for first_flick in odds:
            flick = np.tile(usual_odds(state.options.shake), (len(zones), 1, 1))
            flick[:, UNMOVED] = first_flick
            self._flicks.append(flick)

    def card_points(self, hands: Sequence[Hand]) -> Array:
        """What these hands would score if the flicking stopped."""
        table = np.zeros((len(self._zones), LIES, LIES))
        pucks = self._state.pucks
        for row, zone in zip(table, self._zones.tolist(), strict=True):
            crossing = any(puck.crossed or (not puck.flicks and rink.is_crossing(puck.zone, zone)) for puck in pucks)
            rings = _ring_points(tuple(hands), zone, crossing)
            row[:AWAY, : rings.shape[1]] = rings
            for puck, by_lie in zip(pucks, (row, row.T), strict=False):
                if puck.zone == zone and puck.ring:
                    by_lie[UNMOVED] = by_lie[lies_of(np.array(complex(puck.x, puck.y)), zone, puck.crossed)]
        return table

    def later(self, landing: Array) -> Array:
        """What follows the turn, as [flags spent, ..., zone]: the first goes to `landing`, and the rest to the zone."""
        state, one_flag = self._state, np.eye(len(rink.ZONES), dtype=int)
        counts = np.array(rink.flags_by_zone(state.flags))
        return np.array(
            [
                rest_of_performance(
                    counts + min(spent, 1) * one_flag[landing] + max(spent - 1, 0) * one_flag[self._zones],
                    self._zones,
                    state.flags_left - spent,
                    len(state.team),
                    state.options.shake,
                )
                for spent in range(self._flags + 1)
            ]
        )

    def values(self, card_points: Array, later: Array) -> list[Array]:
        """For each number of flags spent from now, the value of every pair of lies with the best play from there."""
        must_flick = np.zeros((LIES, LIES), bool)
        for puck, by_lie in zip(self._state.pucks, (must_flick, must_flick.T), strict=False):
            by_lie[UNMOVED] |= not puck.flicks
        values = [card_points + later[-1][..., None, None]]
        for spent in reversed(range(self._flags)):
            best = np.where(must_flick, -np.inf, card_points + later[spent][..., None, None])
            for index in range(len(self._flicks)):
                best = np.maximum(best, self.after_flick(index, values[0]))
            values.insert(0, best)
        return values

    def after_flick(self, index: int, values: Array) -> Array:
        """The value to expect if this puck is flicked, given the values with one more flag spent."""
        expected: Array = values @ self._flicks[1].transpose(0, 2, 1) if index else self._flicks[0] @ values
        return expected


@lru_cache(maxsize=512)
def _ring_points(hands: tuple[Hand, ...], zone: int, crossing: bool) -> Array:
    """The hands' points for each of the Skater's rings and the Partner's, or in singles for any lie of the Partner."""
    stances = [stance_at(zone, lie if crossing else lie % CROSSED) for lie in range(AWAY)]
    if len(hands) == 1:
        return np.array([[points(hands[0], (), stance, stance)] * LIES for stance in stances])
    return np.array([[points(hands[0], hands[1], skater, partner) for partner in stances] for skater in stances])
