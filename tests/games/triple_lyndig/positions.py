"""Positions that can be checked by eye. The zones are laid out as 0 1 2 over 3 4 5, and nobody's hand shakes.

In pairs, seat 0 is the Skater, seat 1 the Partner, and seats 2 and 3 watch.
"""

from msgspec.structs import replace

from gamenight.games.triple_lyndig import ice, rink, schema
from gamenight.games.triple_lyndig.state import Cards
from gamenight.kit.chance import Chance, seed_from
from service.domain.games import RULESETS

RULES = RULESETS["triple-lyndig"]
STAND, REST, HOLD = schema.LyndigStand(), schema.LyndigRest(), schema.LyndigHold()
FORWARD, BACKWARDS, AXLE, TRIPLE = "forward_gracefully", "backwards_gracefully", "double_axle", "triple_lyndig"
LIFT, THROW = "lift_and_hold", "throw_her_into_the_air"
FROM_THE_MIDDLE = {"perfect": 21, "excellent": 70, "average": 120, None: 145}


def at(zone, dx=0, dy=0):
    x, y = rink.BULLSEYES[zone]
    return x + dx, y + dy


def flag_at(x, y):
    return schema.LyndigFlag(rink.zone_at(x, y), schema.LyndigHole(x, y))


class Rink:
    """A game that checks each move, and keeps the events of the last."""

    def __init__(self, seats=4, seed=0, **options):
        self.seed = seed_from(seed)
        self.state = RULES.setup(seats, RULES.parse_options({"shake": 0, **options}), Chance(self.seed))
        self.events = []

    def play(self, *moves):
        for move in moves:
            seat = self.state.to_play
            RULES.check(self.state, seat, move)
            self.state, self.events = RULES.apply(self.state, {seat: move}, Chance(self.seed))
        return self

    def flick_to(self, *points):
        for point in points:
            puck = self.state.pucks[self.state.performer]
            self.play(schema.LyndigFlick(*ice.aim(puck.x, puck.y, *point)))
        return self

    def perform(self, *cards):
        return self.play(*(schema.LyndigPerform(card) if card else REST for card in cards))

    def idle_until(self, phase):
        while self.state.phase != phase:
            self.play(RULES.default_move(self.state, self.state.to_play))
        return self

    def change(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def event(self, kind):
        [found] = [event for event in self.events if isinstance(event, kind)]
        return found

    @property
    def turn(self):
        return self.state.phase, self.state.to_play

    @property
    def points(self):
        return RULES.score(self.state).totals[0]

    @property
    def zone_flags(self):
        return rink.flags_by_zone(self.state.flags)


def ready(*places, hands=([FORWARD], [FORWARD]), phase="flick", flags=20, seats=4, **options):
    """The first turn, with cards committed and a puck at each place. One place means singles."""
    game = Rink(seats, singles=len(places) == 1, programs=[flags], **options)
    order = tuple(sorted(game.state.performances, key=lambda skate: skate.team))
    game.change(performances=order, to_play=0).play(schema.LyndigStart(0)).idle_until(phase)
    pucks = [ice.moved_to(puck, *place) for puck, place in zip(game.state.pucks, places, strict=True)]
    cards = [Cards(deck.pile, deck.held, tuple(hand)) for deck, hand in zip(game.state.cards, hands, strict=False)]
    return game.change(pucks=tuple(replace(puck, began_in=puck.zone) for puck in pucks), cards=tuple(cards))


def landed(skater, partner, *hands, zone=1):
    """Both have slid in from the next zone to these rings, one above the bullseye's centre and one below."""
    ups, start = (-FROM_THE_MIDDLE[skater] - 1, FROM_THE_MIDDLE[partner] + 1), zone + (1 if zone % 3 == 0 else -1)
    game = ready(*(at(start, 0, up) for up in ups), hands=hands)
    return game.flick_to(*(at(zone, 0, up) for up in ups)).play(STAND, STAND)
