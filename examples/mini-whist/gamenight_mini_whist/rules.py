"""The rules of Mini Whist. `view`, `view_event` and `imagine` are the three methods that deal with its secrets."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from gamenight.kit import Chance, Event, IllegalMove, Ruleset, ScoreLine, ScoreSheet, put, score_sheet, without

from .schema import Card, CardDrawn, Play, Suit, TrickWon, WhistOptions, WhistView

DECK = [Card(suit, rank) for suit in get_args(Suit) for rank in range(1, 7)]


class WhistState(Struct, frozen=True):
    options: WhistOptions
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]
    tricks_won: tuple[int, ...]
    leader: int
    trick: tuple[Card, ...] = ()
    played: tuple[Card, ...] = ()


class MiniWhist(Ruleset[WhistOptions, WhistState, Play, WhistView]):
    """The deck has four suits of six cards, and each player holds four. The first leader is drawn by lot.

    The leader plays any card. The others play one each in turn, and must follow suit if they can. The highest card of
    the suit that was led takes the trick. Everyone then draws a card while the pile lasts, and the winner leads.

    When the cards run out, whoever has taken the most tricks wins.
    """

    id = "mini-whist"
    summary = "Follow suit, and take the most tricks."
    credit = "A small member of the traditional whist family."
    min_seats = 2
    max_seats = 4
    event_type = TrickWon | CardDrawn

    def setup(self, seats: int, options: WhistOptions, chance: Chance) -> WhistState:
        cards = iter(chance.shuffled(DECK))
        hands = tuple(tuple(sorted(islice(cards, options.hand_size))) for _ in range(seats))
        return WhistState(options, hands, tuple(cards), (0,) * seats, leader=chance.below(seats))

    def to_move(self, state: WhistState) -> tuple[int, ...]:
        seat = (state.leader + len(state.trick)) % len(state.hands)
        return (seat,) if state.hands[seat] else ()

    def legal_moves(self, state: WhistState, seat: int) -> list[Play]:
        following = [card for card in state.hands[seat] if state.trick and card.suit == state.trick[0].suit]
        return [Play(card.suit, card.rank) for card in following or state.hands[seat]]

    def check(self, state: WhistState, seat: int, move: Play) -> None:
        if Card(move.suit, move.rank) not in state.hands[seat]:
            raise IllegalMove(f"The {move.rank} of {move.suit} is not in your hand.")
        if move not in self.legal_moves(state, seat):
            raise IllegalMove(f"You must follow suit: {state.trick[0].suit}.")

    def apply(self, state: WhistState, moves: Mapping[int, Play], chance: Chance) -> tuple[WhistState, Sequence[Event]]:
        ((seat, move),) = moves.items()
        card = Card(move.suit, move.rank)
        hands = put(state.hands, seat, without(state.hands[seat], card))
        state = replace(state, hands=hands, trick=(*state.trick, card))
        return _end_trick(state) if len(state.trick) == len(hands) else (state, [])

    def score(self, state: WhistState) -> ScoreSheet:
        lines = [ScoreLine("Game", "Tricks taken", (seat,), won) for seat, won in enumerate(state.tricks_won)]
        return score_sheet(len(state.hands), lines, "tricks")

    def view(self, state: WhistState, seat: int | None) -> WhistView:
        """A seat sees its own hand, and only the sizes of the other hands and of the pile."""
        return WhistView(
            seat=seat,
            options=state.options,
            legal_moves=self.legal_moves(state, seat) if seat is not None and seat in self.to_move(state) else [],
            move_ranges=[],
            hand=() if seat is None else state.hands[seat],
            hand_sizes=tuple(len(hand) for hand in state.hands),
            leader=state.leader,
            trick=state.trick,
            played=state.played,
            tricks_won=state.tricks_won,
            draw_pile=len(state.pile),
        )

    def view_event(self, event: Event, viewer: int | None) -> Event:
        """Everyone sees that a card was drawn, and only its new holder sees which."""
        if isinstance(event, CardDrawn) and event.seat != viewer:
            return replace(event, card=None)
        return event

    def imagine(self, view: WhistView, rng: Chance) -> WhistState:
        """Deal the cards that the viewer has not seen to the other hands and the pile."""
        unseen = iter(rng.shuffled(without(DECK, *view.hand, *view.trick, *view.played)))
        hands = tuple(
            view.hand if seat == view.seat else tuple(sorted(islice(unseen, size)))
            for seat, size in enumerate(view.hand_sizes)
        )
        return WhistState(view.options, hands, tuple(unseen), view.tricks_won, view.leader, view.trick, view.played)


def _end_trick(state: WhistState) -> tuple[WhistState, list[Event]]:
    """The highest card of the suit led takes the trick. Everyone then draws, the winner first."""
    seats, hands = len(state.hands), state.hands
    best = max(card for card in state.trick if card.suit == state.trick[0].suit)
    winner = (state.leader + state.trick.index(best)) % seats
    events: list[Event] = [TrickWon(winner)]
    for place, card in enumerate(state.pile[:seats]):
        seat = (winner + place) % seats
        hands = put(hands, seat, tuple(sorted((*hands[seat], card))))
        events.append(CardDrawn(seat, card))
    tricks_won = put(state.tricks_won, winner, state.tricks_won[winner] + 1)
    played = state.played + state.trick
    return WhistState(state.options, hands, state.pile[seats:], tricks_won, winner, played=played), events
