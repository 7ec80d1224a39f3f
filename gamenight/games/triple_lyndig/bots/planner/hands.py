"""Which cards the expert commits, and which it keeps for another turn."""

from collections.abc import Sequence

import numpy as np

from gamenight.games.triple_lyndig.bots.flick_estimates import open_zones
from gamenight.games.triple_lyndig.bots.planner.lies import UNMOVED, simulated_odds
from gamenight.games.triple_lyndig.bots.planner.slides import Layout
from gamenight.games.triple_lyndig.bots.planner.tours import PERFECT_TURN, soft_max
from gamenight.games.triple_lyndig.bots.planner.turns import Turn
from gamenight.games.triple_lyndig.schema import LyndigCommit, LyndigDiscard
from gamenight.games.triple_lyndig.state import LyndigState
from gamenight.kit import put, without

KEPT_WORTH = (
    {
        "triple_lyndig": 6.0,
        "pinpoint_pirouette": 2.5,
        "double_axle": 2.5,
        "wink_at_the_judges": 2.0,
        "centre_spin": 1.0,
    },
    {"lift_and_hold": 7.0, "throw_her_into_the_air": 7.0},
)
"""For the Skater and the Partner, the cards that are better to keep than a fresh draw, and by how many points."""
_ZONES_COMPARED = 3
_HECKLING = 0.1
"""How much the obstacles to come will sway the choice of a zone, as a share of a perfect turn."""


def commit(state: LyndigState, commits: Sequence[LyndigCommit]) -> LyndigCommit:
    """The five cards that make the turn worth most, counting what they leave in reserve."""
    me, size = state.performer, len(state.team)
    # The Skater commits first, and counts on the best answers among all eight of the Partner's cards.
    hands = tuple(cards.committed or cards.held for cards in state.cards)
    zones, layout = np.array(open_zones(state)), Layout.of(state)
    odds = [
        simulated_odds(layout.without(1 - index) if size == 2 else layout, index, puck, zones, state.options.shake)
        for index, puck in enumerate(state.pucks)
    ]
    turn = Turn(state, zones, odds)
    promise = turn.values(turn.card_points(hands), turn.later(zones))[0][:, UNMOVED, UNMOVED]
    best = np.argsort(-promise, kind="stable")[:_ZONES_COMPARED]

    turn = Turn(state, zones[best], [each[best] for each in odds])
    card_points = np.array([turn.card_points(put(hands, me, move.cards)) for move in commits])
    by_zone = turn.values(card_points, turn.later(zones[best]))[0][..., UNMOVED, UNMOVED]
    worth = soft_max(by_zone, _HECKLING * PERFECT_TURN[size])
    if state.flags_left >= 2 * size:
        worth += [sum(KEPT_WORTH[me].get(card, 0) for card in without(hands[me], *move.cards)) for move in commits]
    return commits[int(worth.argmax())]


def discard(state: LyndigState) -> LyndigDiscard:
    """Each card kept is one fewer drawn. The Partner also keeps the answers to what the Skater has kept."""
    me = state.performer
    unwanted = [card for card in state.cards[me].held if card not in KEPT_WORTH[me]]
    for lead in state.cards[0].held if me else ():
        if lead in unwanted and lead in KEPT_WORTH[0]:
            unwanted.remove(lead)
    return LyndigDiscard(tuple(unwanted))
