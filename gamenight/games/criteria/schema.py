"""Criteria's options, moves, events and view."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamenight.kit import Event, Move, Options, View

Label = Annotated[str, Meta(min_length=1, max_length=60)]
Phase = Literal["main", "last_round", "tiebreak", "over"]


class CriteriaAxis(Struct, frozen=True, forbid_unknown_fields=True):
    """Two criteria that oppose each other."""

    name: Label
    criteria: Annotated[tuple[Label, ...], Meta(min_length=2, max_length=2)]


class CriteriaDeckCard(Struct, frozen=True, forbid_unknown_fields=True):
    """A card of a deck. A product has a headline, which it must meet; a RESET has none."""

    name: Label
    meets: Annotated[tuple[Label, ...], Meta(max_length=32)]
    headline: Label | None = None
    kind: Literal["product", "reset"] = "product"


class CriteriaDeck(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """Axes and cards. A card may meet both or neither side of an axis."""

    axes: Annotated[tuple[CriteriaAxis, ...], Meta(min_length=1, max_length=16)]
    cards: Annotated[tuple[CriteriaDeckCard, ...], Meta(max_length=500)]


class CriteriaOptions(Options, frozen=True):
    """The options of Criteria."""

    tiebreaker: Annotated[bool, Meta(description="After a tie for first, play out the cards in hand.")] = False
    finish_last_round: Annotated[bool, Meta(description="Finish the round in which the last card is drawn.")] = False
    blanks: Annotated[Literal["none", "me_too", "trump"], Meta(description="What the 16 blanks serve as.")] = "none"
    copies: Annotated[
        Annotated[int, Meta(ge=1, le=3)] | None,
        Meta(description="Decks shuffled together. By default one, and two from five seats."),
    ] = None
    difficulty: Annotated[int, Meta(ge=1, le=12, description="Solitaire: the cards that the Committee turns up.")] = 6
    deck: Annotated[CriteriaDeck | None, Meta(description="Your own deck, in place of ours.")] = None


class CriteriaCard(Struct, frozen=True):
    """A card. `headline` is its black box, and `meets` holds its black and grey boxes."""

    id: int
    name: str
    kind: Literal["product", "reset", "me_too", "trump"]
    headline: str | None
    meets: tuple[str, ...]
    rank: Annotated[int | None, Meta(description="A trump's rank, 1 to 16.")]


class CriteriaPlay(Move, frozen=True, tag="play"):
    """Play a card from your hand."""

    card: Annotated[int, Meta(description="The card's id.")]


class CriteriaPass(Move, frozen=True, tag="pass"):
    """Play no card. You may still play later in the round."""


CriteriaMove = CriteriaPlay | CriteriaPass


class CriteriaCardPlayed(Event, frozen=True, tag="criteria.card_played"):
    """A seat put a card on the table."""

    seat: int
    card: CriteriaCard


class CriteriaCardDrawn(Event, frozen=True, tag="criteria.card_drawn"):
    """A seat drew a card, which only it sees."""

    seat: int
    card: CriteriaCard | None


class CriteriaCommitteeAnswered(Event, frozen=True, tag="criteria.committee_answered"):
    """Solitaire: the Committee turned up cards, and played the first legal one if there was any."""

    turned_up: tuple[CriteriaCard, ...]
    played: CriteriaCard | None


class CriteriaRoundEnded(Event, frozen=True, tag="criteria.round_ended"):
    """The table was cleared. `winner` is a seat if the round was `won`."""

    how: Literal["won", "won_by_committee", "reset", "unfinished"]
    winner: int | None


class CriteriaTiebreakBegan(Event, frozen=True, tag="criteria.tiebreak_began"):
    """These seats tied for first, so the cards in hand are played out."""

    tied: tuple[int, ...]


CriteriaEvent = (
    CriteriaCardPlayed | CriteriaCardDrawn | CriteriaCommitteeAnswered | CriteriaRoundEnded | CriteriaTiebreakBegan
)


class CriteriaView(View, frozen=True, kw_only=True, tag="criteria"):
    """A table of Criteria."""

    options: CriteriaOptions
    legal_moves: Sequence[CriteriaMove]
    phase: Phase
    hand: Annotated[list[CriteriaCard], Meta(description="Empty for a spectator.")]
    criteria: Annotated[tuple[str, ...], Meta(description="Established in this round, in order.")]
    table: Annotated[list[CriteriaCard], Meta(description="This round's cards, in order.")]
    discarded: Annotated[tuple[int, ...], Meta(description="The ids of the cards that are out of the game.")]
    hand_sizes: list[int]
    draw_pile: Annotated[int, Meta(description="How many cards are left to draw.")]
    to_play: Annotated[int, Meta(description="The seat whose turn it is.")]
    leader: Annotated[int, Meta(description="The seat that played the last card, or that leads an empty table.")]
    must_play: Annotated[bool, Meta(description="The seat to play is leading and may not pass.")]
    rounds_won: tuple[int, ...]
    tiebreak_rounds_won: tuple[int, ...]
    committee_rounds_won: Annotated[int, Meta(description="Solitaire only.")]
