"""How `expert` plays a fight between two: by the equilibrium of `duel`, which it leaves only when that is safe.

The equilibrium loses nothing on average to any rival, but gains little from a predictable one. So `expert` counts the
hits that the rival's choices have given away on average, and risks at most that much on guessing the next card. Over a
whole game it can therefore still expect to take no more hits than its rival, whatever the rival does.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import exp

from gamenight.games.winter_war import fight, odds
from gamenight.games.winter_war.bots import matrix_game
from gamenight.games.winter_war.bots.duel import FULL_HAND, Duel, Hand, choices, gaining, stored_values
from gamenight.games.winter_war.schema import Card, WinterWarCardsRevealed, WinterWarSnowballsGathered
from gamenight.games.winter_war.state import WinterWarState
from gamenight.kit import Chance, Event

TRUSTS = (1, 0.7, 0.5, 0.35, 0.2, 0.1, 0.001)
"""How far to rely on the guess, from the boldest. The last only chooses between equilibria."""
STRAYING = 0.15
"""The share of its cards that a rival with a habit is taken to pick at random."""
DUCKS_FIRST: Sequence[Card | None] = ("duck", "yellow_snowball", "snowball", "gather", None)
THROWS_FIRST: Sequence[Card | None] = ("snowball", "yellow_snowball", "gather", "duck", None)

Mix = list[float]
"""The probability of each of a hand's `choices`."""


class Round:
    """One round as a matrix game, with a row for each of my cards and a column for each of the rival's."""

    def __init__(self, duel: Duel, mine: Hand, theirs: Hand, i_gather_first: bool) -> None:
        self.my_cards, self.their_cards = list(choices(mine)), list(choices(theirs))
        self.payoffs = duel.payoffs(mine, theirs) if i_gather_first else _other_side(duel.payoffs(theirs, mine))
        self.value = matrix_game.solve(self.payoffs)[0]

    def gains(self, mix: Mix) -> list[float]:
        """What this mix of mine gains over the equilibrium's value, against each of the rival's cards."""
        return [_mean(column, mix) - self.value for column in zip(*self.payoffs, strict=True)]

    def habits(self) -> list[Mix]:
        """What four kinds of rival would play: one that ducks first, one that throws first, one that expects me to
        duck first and does what is best against that, and one that plays the equilibrium."""
        row = self.payoffs[self.my_cards.index(min(self.my_cards, key=DUCKS_FIRST.index))]
        kinds = [
            [float(card == min(self.their_cards, key=order.index)) for card in self.their_cards]
            for order in (DUCKS_FIRST, THROWS_FIRST)
        ]
        kinds.append(_normalised([exp((min(row) - payoff) / 0.04) for payoff in row]))
        kinds.append(matrix_game.solve(_other_side(self.payoffs))[1])
        return [[(1 - STRAYING) * share + STRAYING / len(kind) for share in kind] for kind in kinds]

    def boldest_mix(self, guess: Mix, stake: float) -> Mix:
        """The mix that relies most on this guess of the rival's card, of those that lose at most `stake` to any."""
        for trust in TRUSTS:
            tilted = [[trust * _mean(row, guess) + (1 - trust) * payoff for payoff in row] for row in self.payoffs]
            mix = matrix_game.solve(tilted)[1]
            if min(self.gains(mix)) >= -stake - 1e-9:
                return mix
        return matrix_game.solve(self.payoffs)[1]


def mix(state: WinterWarState, seat: int, events: Sequence[Event]) -> dict[Card | None, float]:
    """The probability with which to play each card. Going through the earlier rounds gives the stake and the guess."""
    duel, stake, fits = _duel(state), 0.0, [1.0] * 4
    now = state.round, [Hand.of(player) for player in state.players], None
    for number, hands, cards in (*_earlier_rounds(events), now):
        this = Round(duel, hands[seat], hands[1 - seat], _gathers_first(seat, number))
        habits = this.habits()
        chosen = this.boldest_mix([_mean(shares, _normalised(fits)) for shares in zip(*habits, strict=True)], stake)
        if cards:
            played = this.their_cards.index(cards[1 - seat])
            stake = max(0, stake + this.gains(chosen)[played])
            fits = [fit * habit[played] for fit, habit in zip(fits, habits, strict=True)]
    return dict(zip(this.my_cards, chosen, strict=True))


def draw(state: WinterWarState, seat: int, events: Sequence[Event], rng: Chance) -> Card | None:
    cards = mix(state, seat, events)
    return list(cards)[bisect(list(accumulate(cards.values()))[:-1], rng.uniform())]


def worth_of_denying(state: WinterWarState, seat: int) -> float:
    """The hits that this seat gains if the gatherer has one odd die fewer."""
    mine, theirs, duel = Hand.of(state.players[seat]), Hand.of(state.players[1 - seat]), _duel(state)

    def worth(odd_dice: int) -> float:
        gathered = gaining(theirs, min(odd_dice, state.discarded_snowballs))
        if _gathers_first(seat, state.round):
            return duel.after_throws(mine, gathered, False, False)
        return -duel.after_throws(gathered, mine, False, seat in state.gatherers)

    odd = sum(map(fight.gathers_a_snowball, state.dice))
    return worth(odd - 1) - worth(odd) if odd else 0


def _earlier_rounds(events: Sequence[Event]) -> Iterator[tuple[int, list[Hand], list[Card | None] | None]]:
    """Each round's number, the hands before it and the cards played, as far as the events run on from the first."""
    hands, number = [FULL_HAND, FULL_HAND], 0
    for event in events:
        if isinstance(event, WinterWarSnowballsGathered) and number:
            hands[event.seat] = gaining(hands[event.seat], event.snowballs)
        elif isinstance(event, WinterWarCardsRevealed):
            number += 1
            if event.round != number or any(play.card not in choices(hands[play.seat]) for play in event.plays):
                return
            before = [hands[play.seat]._replace(stunned=play.stunned) for play in event.plays]
            yield number, before, [play.card for play in event.plays]
            hands = [choices(hands[play.seat])[play.card] for play in event.plays]


def _gathers_first(seat: int, round_number: int) -> bool:
    return (round_number - 1) % 2 == seat


def _duel(state: WinterWarState) -> Duel:
    apart, shake = odds.areas_apart(*(player.area for player in state.players)), state.options.shake
    return Duel(apart, shake, stored_values(shake))


def _other_side(payoffs: list[list[float]]) -> list[list[float]]:
    return [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]


def _mean(values: Sequence[float], shares: Mix) -> float:
    return sum(value * share for value, share in zip(values, shares, strict=True))


def _normalised(weights: list[float]) -> Mix:
    return [weight / sum(weights) for weight in weights]
