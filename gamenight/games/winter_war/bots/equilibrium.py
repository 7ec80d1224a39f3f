"""How `expert` plays a fight between two: by the equilibrium of `duel`, which it leaves only at a bounded risk.

The equilibrium loses nothing on average to any rival, but gains little from a predictable one. So `expert` guesses the
rival's next card, and risks on the guess at most its stake: a small sum, plus the hits that earlier rounds have gained
on average. No rival can therefore expect to gain more than that first sum in a whole game.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import exp
from typing import NamedTuple

from gamenight.games.winter_war import fight, odds
from gamenight.games.winter_war.bots import matrix_game
from gamenight.games.winter_war.bots.duel import FULL_HAND, Duel, Hand, choices, gaining, nearest_solved, stored_values
from gamenight.games.winter_war.bots.habits import DUCKS_FIRST, THROWS_FIRST, habit_of
from gamenight.games.winter_war.schema import Card, WinterWarCardsRevealed, WinterWarSnowballsGathered
from gamenight.games.winter_war.state import WinterWarState
from gamenight.kit import Chance, Event

FIRST_STAKE = 0.3
"""In hits. Without it there would be nothing to risk against a rival such as `greedy`, whose every card is one that the
equilibrium also plays."""
TRUSTS = (0.7, 0.5, 0.35, 0.2, 0.1, 0.001)
"""How far to rely on the guess, from the boldest. The last only chooses between equilibria."""
STRAYING = 0.15
"""The share of its cards that a rival with a habit is taken to pick at random."""
KINDS = 5
"""Of rival. One ducks first and one throws first. Two expect me to duck first, and plan the game or only the round
against that. The last plays the equilibrium."""
TEMPERATURE = 0.04
"""In hits: a rival that plans is taken to play a card that is this much worse than another e times less often."""

Mix = list[float]
"""The probability of each of a hand's `choices`."""


class Guess(NamedTuple):
    """What one kind of rival does in a round."""

    cards: Mix
    worth: list[float]
    """Of each of my cards against it, by the end of the game."""


class Round:
    """One round as a matrix game, with a row for each of my cards and a column for each of the rival's."""

    def __init__(self, duel: Duel, mine: Hand, theirs: Hand, i_gather_first: bool) -> None:
        self.my_cards, self.their_cards = list(choices(mine)), list(choices(theirs))
        self.payoffs = duel.payoffs(mine, theirs) if i_gather_first else _other_side(duel.payoffs(theirs, mine))
        self.value = matrix_game.solve(self.payoffs)[0]
        self._position, self._shake = (mine, theirs, i_gather_first), nearest_solved(duel.shake)

    def gains(self, mix: Mix) -> list[float]:
        """What this mix of mine gains over the equilibrium's value, against each of the rival's cards."""
        return [_mean(column, mix) - self.value for column in zip(*self.payoffs, strict=True)]

    def guesses(self) -> list[Guess]:
        """For each of the `KINDS` of rival."""
        mine, theirs, i_gather_first = self._position
        found = []
        for order in DUCKS_FIRST, THROWS_FIRST:
            habit = habit_of(order, self._shake)
            cards = [float(card == habit.card(theirs)) for card in self.their_cards]
            found.append(Guess(cards, habit.worth_of_cards(*self._position)))
        worth = habit_of(DUCKS_FIRST, self._shake).worth_of_cards(theirs, mine, not i_gather_first)
        outwitting = _normalised([exp((each - max(worth)) / TEMPERATURE) for each in worth])
        row = self.payoffs[self.my_cards.index(min(self.my_cards, key=DUCKS_FIRST.index))]
        answering = _normalised([exp((min(row) - payoff) / TEMPERATURE) for payoff in row])
        for cards in outwitting, answering, matrix_game.solve(_other_side(self.payoffs))[1]:
            found.append(Guess(cards, [_mean(row, cards) for row in self.payoffs]))
        return found

    def boldest_mix(self, worth: Sequence[float], stake: float) -> Mix:
        """The mix that relies most on this guess of my cards' worth, of those that lose at most `stake` to any card."""
        for trust in TRUSTS:
            tilted = [
                [trust * guessed + (1 - trust) * payoff for payoff in row]
                for guessed, row in zip(worth, self.payoffs, strict=True)
            ]
            mix = matrix_game.solve(tilted)[1]
            if min(self.gains(mix)) >= -stake - 1e-9:
                return mix
        return matrix_game.solve(self.payoffs)[1]


def mix(state: WinterWarState, seat: int, events: Sequence[Event]) -> dict[Card | None, float]:
    """The probability with which to play each card. Going through the earlier rounds gives the stake and the guess."""
    duel, stake, belief = _duel(state), FIRST_STAKE, [1 / KINDS] * KINDS
    earlier = list(_earlier_rounds(events))
    if len(earlier) != state.round - 1:  # without the whole story, the stake may have been lost already
        earlier, stake = [], 0
    now = state.round, [Hand.of(player) for player in state.players], None
    for number, hands, cards in (*earlier, now):
        this = Round(duel, hands[seat], hands[1 - seat], _gathers_first(seat, number))
        guesses = this.guesses()
        worth = [_mean(by_kind, belief) for by_kind in zip(*(guess.worth for guess in guesses), strict=True)]
        chosen = this.boldest_mix(worth, stake)
        if cards:
            played = this.their_cards.index(cards[1 - seat])
            stake = max(0, stake + this.gains(chosen)[played])
            fits = [(1 - STRAYING) * guess.cards[played] + STRAYING / len(guess.cards) for guess in guesses]
            belief = _normalised([before * fit for before, fit in zip(belief, fits, strict=True)])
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
    return Duel(apart, shake, stored_values(nearest_solved(shake)))


def _other_side(payoffs: list[list[float]]) -> list[list[float]]:
    return [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]


def _mean(values: Sequence[float], shares: Mix) -> float:
    return sum(value * share for value, share in zip(values, shares, strict=True))


def _normalised(weights: list[float]) -> Mix:
    return [weight / sum(weights) for weight in weights]
