from msgspec.structs import replace

from gamenight.games.triple_lyndig.cards import in_order
from gamenight.games.triple_lyndig.schema import LyndigCommit, LyndigDiscard
from gamenight.games.triple_lyndig.state import Cards

TABLES = [
    (4, {"partners": "random", "programs": [5, 2, 4]}),
    (2, {"singles": True, "partners": "random", "programs": [2, 3]}),
]


def is_face_down(move):
    return isinstance(move, LyndigCommit | LyndigDiscard)


def change_secrets(state, viewer, rng):
    """The team on the ice may not know the order of its piles. Nobody else knows where any unplayed card is."""
    if viewer in state.team:
        return replace(state, cards=tuple(replace(deck, pile=tuple(rng.shuffled(deck.pile))) for deck in state.cards))
    return replace(state, cards=tuple(dealt_again(deck, rng) for deck in state.cards))


def dealt_again(deck, rng):
    cards = iter(rng.shuffled([*deck.pile, *deck.held, *deck.committed, *deck.discarded]))
    places = [in_order([next(cards) for _ in place]) for place in (deck.held, deck.committed, deck.discarded)]
    return Cards(tuple(cards), *places)
