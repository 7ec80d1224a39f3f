"""Positions that can be checked by eye. A stack is written bottom first: "rrbb" is two red dice under two blue."""

from msgspec.structs import replace

from gamenight.games.figure_skating.schema import SkatingDie, SkatingReveal, SkatingSetAside
from gamenight.games.figure_skating.stacks import measured
from gamenight.kit.chance import Chance
from service.domain.games import RULESETS

RULES = RULESETS["figure-skating"]
WIDE, LOW, TWO, THREE, FOUR = range(5)
"""The blocks: two worth 0.1, then 0.2, 0.3 and 0.4."""
COLOURS = {"r": "red", "y": "yellow", "g": "green", "b": "blue"}
CARDS = {"R": "russian", "A": "american", "O": "other"}


def block(id, stack="", spot=None, xs=()):
    """`xs` are the dice's centres to the right of the block's, in tenths of a millimetre."""
    dice = tuple(SkatingDie(COLOURS[letter], x, 0) for letter, x in zip(stack, xs or [0] * len(stack), strict=True))
    return measured(id, id if spot is None else spot, dice)


class Table:
    """A game played move by move, without shake unless the options ask for it."""

    def __init__(self, seats=3, seed=b"", **options):
        self.chance = Chance(seed)
        self.state = RULES.setup(seats, RULES.parse_options({"shake": 0, **options}), self.chance)
        self.events = []

    def _apply(self, moves):
        assert tuple(moves) == RULES.to_move(self.state)
        for seat, move in moves.items():
            RULES.check(self.state, seat, move)
        self.state, events = RULES.apply(self.state, moves, self.chance)
        self.events += events
        return self

    def set_aside(self, cards):
        return self._apply({seat: SkatingSetAside(CARDS[letter]) for seat, letter in enumerate(cards)})

    def reveal(self, cards):
        return self._apply({seat: SkatingReveal(CARDS[letter]) for seat, letter in enumerate(cards)})

    def play(self, type, **fields):
        return self._apply({RULES.to_move(self.state)[0]: RULES.parse_move({"type": type, **fields})})

    def build(self, id, stack="", spot=None, care=500):
        if self.state.blocks[id].spot is None:
            self.play("stand_block", block=id, spot=id if spot is None else spot)
        for letter in stack:
            self.play("stack", block=id, colour=COLOURS[letter], care=care)
        return self

    def put(self, *blocks):
        """Set blocks down as they are, outside the rules."""
        given = {block.id: block for block in blocks}
        self.state = replace(self.state, blocks=tuple(given.get(old.id, old) for old in self.state.blocks))
        return self

    def finish(self):
        """End the routine, and let nobody else toss."""
        while self.state.phase in ("routine", "toss"):
            self.play("end_routine" if self.state.phase == "routine" else "keep_die")
        return self

    def perform(self, cards, *blocks):
        return self.reveal(cards).put(*blocks).finish()

    def view(self, seat=None):
        return RULES.view(self.state, seat)

    @property
    def marks(self):
        return self.view().performances[-1]

    @property
    def totals(self):
        assert RULES.score(self.state).totals == self.view().totals
        return self.view().totals

    @property
    def outcome(self):
        assert RULES.to_move(self.state) == ()
        return RULES.outcome(self.state)

    def last(self, kind):
        return next(event for event in reversed(self.events) if isinstance(event, kind))
