"""House bots. Each gets its seat's view and a stream of draws, and returns a move."""

from gamenight.kit import Chance

from .rules import MyGameTake, MyGameView


def greedy(view: MyGameView, rng: Chance) -> MyGameTake:
    """Take the last stone if it is within reach. Otherwise, play at random."""
    winning = [move for move in view.legal_moves if move.count == view.stones]
    return rng.choice(winning or view.legal_moves)
