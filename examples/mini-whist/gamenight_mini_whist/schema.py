"""Mini Whist's options, move, events and view: all that goes over the wire."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamenight.kit import Event, Move, Options, View

Suit = Literal["clubs", "diamonds", "hearts", "spades"]


class WhistOptions(Options, frozen=True):
    """The options of Mini Whist."""

    hand_size: Annotated[int, Meta(ge=2, le=6, description="The cards that each seat holds.")] = 4


class Card(Struct, frozen=True, order=True):
    """A card. The ranks are 1 to 6."""

    suit: Suit
    rank: int


class Play(Move, frozen=True, tag="play"):
    """Play a card from your hand."""

    suit: Suit
    rank: int


class TrickWon(Event, frozen=True, tag="mini-whist.trick_won"):
    """A seat took the trick, and leads to the next."""

    seat: int


class CardDrawn(Event, frozen=True, tag="mini-whist.card_drawn"):
    """A seat drew a card, which only it sees."""

    seat: int
    card: Card | None


class WhistView(View, frozen=True, tag="mini-whist"):
    """The table as one seat, or a spectator, sees it."""

    options: WhistOptions
    legal_moves: Sequence[Play]
    hand: Annotated[tuple[Card, ...], Meta(description="Empty for a spectator.")]
    hand_sizes: tuple[int, ...]
    leader: int
    trick: Annotated[tuple[Card, ...], Meta(description="The leader's card comes first.")]
    played: Annotated[tuple[Card, ...], Meta(description="The cards of the earlier tricks.")]
    tricks_won: tuple[int, ...]
    draw_pile: Annotated[int, Meta(description="The number of cards left to draw.")]
