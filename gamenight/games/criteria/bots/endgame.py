"""The end of a game for two, solved by minimax. Once the pile is empty, each seat can tell the other's hand exactly."""

from collections.abc import Mapping, Sequence

from gamenight.games.criteria.rules import Criteria
from gamenight.games.criteria.schema import CriteriaMove
from gamenight.games.criteria.state import CriteriaState
from gamenight.kit import Chance

RULES = Criteria()
LARGEST_PILE = 2
"""With more cards left to draw, there are too many ways for the unseen ones to lie."""
MOST_POSITIONS = 6000
"""The solver gives up after this many, which only a tiebreaker or a last round with many cards to play reaches."""
NO_CHANCE = Chance(b"")
"""After the deal, the rules draw nothing."""


class TooLarge(Exception):
    """The game has more than `MOST_POSITIONS` left."""


def solve(worlds: Mapping[CriteriaState, float], moves: Sequence[CriteriaMove]) -> list[float] | None:
    """For each move, the result of best play by both seats, summed over the worlds by their weights.

    A win is 1 and a tie is a half. Gives None if that is too much work.
    """
    solver = _Solver()
    try:
        return [sum(weight * solver.after(world, move) for world, weight in worlds.items()) for move in moves]
    except TooLarge:
        return None


class _Solver:
    def __init__(self) -> None:
        self._known: dict[object, float] = {}

    def after(self, state: CriteriaState, move: CriteriaMove) -> float:
        """The result of this move for the seat that makes it."""
        seat = state.to_play
        state = RULES.apply(state, {seat: move}, NO_CHANCE)[0]
        if state.phase == "over":
            ranks = RULES.outcome(state).ranks
            return (1 + ranks[1 - seat] - ranks[seat]) / 2
        return self._best(state) if state.to_play == seat else 1 - self._best(state)

    def _best(self, state: CriteriaState) -> float:
        key = (
            *map(frozenset, (*state.hands, state.table)),
            *(state.pile, state.rounds_won, state.tiebreak_rounds_won),
            *(state.to_play, state.leader, state.must_play, state.phase),
        )
        if (best := self._known.get(key)) is None:
            if len(self._known) >= MOST_POSITIONS:
                raise TooLarge
            best = 0.0
            for move in RULES.legal_moves(state, state.to_play):
                if (best := max(best, self.after(state, move))) == 1:
                    break
            self._known[key] = best
        return best
