"""How `expert` plays a fight between three or more, where no strategy is safe against all the others together.

It forecasts each rival's cards from how much that rival has ducked so far, and plans its own to the end of the game by
dynamic programming: ducks for the rounds in which most will be thrown, and throws for those in which a rival is open.
"""

from collections import defaultdict
from functools import cache
from math import exp

from gamenight.games.winter_war import odds
from gamenight.games.winter_war.bots.duel import Hand, choices, gaining
from gamenight.games.winter_war.bots.forecast import expected_hits
from gamenight.games.winter_war.rules import HAND
from gamenight.games.winter_war.schema import Card, WinterWarPlayer
from gamenight.games.winter_war.state import WinterWarState

THROWS: tuple[Card, ...] = ("snowball", "yellow_snowball")
ROUNDS = 19
"""No game is longer."""
HUNCH = 0.5
"""The rounds of evidence that count as much as the guess that a rival ducks half of the time."""

Forecast = list[dict[Card | None, float]]
"""For this round and each that may follow, the probability of each card."""


def is_predictable(state: WinterWarState, seat: int) -> bool:
    """Whether most rivals have ducked at every chance. The forecast is too poor to plan on for those that have not."""
    ducks_left = max(0, HAND["ducks"] - (state.round - 1))
    rivals = state.seats_from(seat)[1:]
    return 2 * sum(state.players[rival].ducks == ducks_left for rival in rivals) > len(rivals)


def plan(state: WinterWarState, seat: int) -> tuple[Card | None, int]:
    """The card to play, and the seat to throw at if it is a snowball."""
    me, shake, rivals = state.players[seat], state.options.shake, state.seats_from(seat)[1:]
    odd_dice, gathering_windows = odds.gathering(shake)
    forecasts = {rival: _forecast(state.players[rival], state.round, odd_dice) for rival in rivals}
    stakes = _stakes(state, seat)

    def rivals_playing(ahead: int, *cards: Card) -> float:
        return sum(forecast[ahead].get(card, 0) for forecast in forecasts.values() for card in cards)

    def throw_at(rival: int, ahead: int) -> float:
        target, gain = state.players[rival], 0.0
        apart, stunned = odds.areas_apart(me.area, target.area), target.stunned and not ahead
        for card, chance in forecasts[rival][ahead].items():
            hit, window = odds.best_throw(apart, card, stunned, len(rivals), shake)
            gain += chance * (stakes[rival] * hit - window)
        return gain

    throw_gain = [max(throw_at(rival, ahead) for rival in rivals) for ahead in range(ROUNDS)]
    incoming = [rivals_playing(ahead, *THROWS) / len(rivals) for ahead in range(ROUNDS)]
    pile, found = [float(state.discarded_snowballs)], sum(odd * chance for odd, chance in enumerate(odd_dice))
    for ahead in range(ROUNDS):
        pile.append(max(0, pile[-1] + rivals_playing(ahead, "snowball") - found * rivals_playing(ahead, "gather")))

    def worth(ahead: int, hand: Hand, card: Card | None) -> float:
        """In hits not taken: this card now, and the best ones after it."""
        left, now = choices(hand)[card], -incoming[ahead] * odds.hit_chance(card, hand.stunned, 1)
        if card != "gather":
            return now + (throw_gain[ahead] if card in THROWS else 0) + best(ahead + 1, left)
        available = max(0, round(pile[ahead + 1]) + me.snowballs - hand.snowballs)
        later = sum(chance * best(ahead + 1, gaining(left, min(odd, available))) for odd, chance in enumerate(odd_dice))
        return now - gathering_windows + later

    @cache
    def best(ahead: int, hand: Hand) -> float:
        return max(worth(ahead, hand, card) for card in choices(hand)) if ahead < ROUNDS else 0

    hand = Hand.of(me)
    card = max(choices(hand), key=lambda card: round(worth(0, hand, card), 6))
    return card, max(rivals, key=lambda rival: throw_at(rival, 0))


def _forecast(player: WinterWarPlayer, this_round: int, odd_dice: list[float]) -> Forecast:
    """While it can choose, the rival ducks as often as it has so far, and otherwise throws. It gathers when it must."""
    ducking = (HAND["ducks"] - player.ducks + HUNCH / 2) / (this_round - 1 + HUNCH)
    hands, forecast = {Hand.of(player): 1.0}, Forecast()
    for _ in range(ROUNDS):
        cards: dict[Card | None, float] = defaultdict(float)
        following: dict[Hand, float] = defaultdict(float)
        for hand, chance in hands.items():
            left = choices(hand)
            first = next(iter(left))  # a snowball, if it has any
            habit = {first: 1 - ducking, "duck": ducking} if first in THROWS and "duck" in left else {first: 1.0}
            for card, share in habit.items():
                cards[card] += chance * share
                for odd, luck in enumerate(odd_dice if card == "gather" else [1.0]):
                    following[gaining(left[card], odd)] += chance * share * luck
        forecast.append(cards)
        hands = {hand: chance for hand, chance in following.items() if chance > 1e-3}
    return forecast


def _stakes(state: WinterWarState, seat: int) -> dict[int, float]:
    """What a hit on each rival is worth, if one on this seat costs 1. It is most for a rival that will finish close."""
    expected = expected_hits(state.players, state.discarded_snowballs, seat)
    variance = 1 + (sum(expected) - sum(player.hits for player in state.players)) / len(expected)
    rivals = state.seats_from(seat)[1:]
    closeness = {rival: 0.01 + exp(-((expected[rival] - expected[seat]) ** 2) / (2 * variance)) for rival in rivals}
    return {rival: close / sum(closeness.values()) for rival, close in closeness.items()}
