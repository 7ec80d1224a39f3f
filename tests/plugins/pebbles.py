"""A stranger's game with nothing but rules, and as awkward as the kit allows.

It has one kind of move. That move's tag, its event's tag and its classes' names are also used by our own games.
"""

from collections.abc import Sequence

from msgspec import Struct

from gamenight.kit import Box, Event, Move, Options, Ruleset, ScoreLine, View, score_sheet


class CriteriaPass(Move, frozen=True, tag="pass"):
    pebbles: int


class Passed(Event, frozen=True, tag="play"):
    left: int


class State(Struct, frozen=True):
    heap: int
    to_play: int


class CriteriaView(View, frozen=True, kw_only=True, tag="pebbles"):
    legal_moves: Sequence[CriteriaPass]
    heap: int
    to_play: int


class Pebbles(Ruleset[Options, State, CriteriaPass, CriteriaView]):
    """Take one or two pebbles.

    Whoever takes the last one wins.
    """

    id = "pebbles"
    event_type = Passed
    most = 2

    def setup(self, seats, options, chance):
        return State(10, 0)

    def to_move(self, state):
        return (state.to_play,) if state.heap else ()

    def legal_moves(self, state, seat):
        return [CriteriaPass(count) for count in range(1, min(self.most, state.heap) + 1)]

    def apply(self, state, moves, chance):
        left = state.heap - moves[state.to_play].pebbles
        return State(left, 1 - state.to_play), [Passed(left)]

    def view(self, state, seat):
        moves = self.legal_moves(state, seat) if seat in self.to_move(state) else ()
        return CriteriaView(seat=seat, legal_moves=moves, heap=state.heap, to_play=state.to_play)

    def score(self, state):
        lines = [] if state.heap else [ScoreLine("Game", "Last pebble", (1 - state.to_play,), 1)]
        return score_sheet(2, lines, "wins")


class GreedierPebbles(Pebbles):
    """Take up to three pebbles."""

    version = 2
    most = 3


BOX = Box(Pebbles())
SECOND_WITH_FIRST = Box(GreedierPebbles(), earlier=[BOX])
SECOND_ALONE = Box(GreedierPebbles())
