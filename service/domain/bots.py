"""The house bot that needs no knowledge of a game."""

from msgspec.structs import replace

from gamenight.kit.chance import Chance
from gamenight.kit.schema import Move, View

SLOW_BOTS = frozenset({"search"})
"""House bots that think for long enough to need workers of their own."""


def random_bot(view: View, rng: Chance) -> Move:
    """Any listed move, with any value in range in each of its continuous fields."""
    index = rng.below(len(view.legal_moves))
    values = {span.field: rng.between(span.min, span.max) for span in view.move_ranges if span.move == index}
    return replace(view.legal_moves[index], **values)
