"""A fight between two seats as a zero-sum game, in which each wants to take fewer hits than the other.

A round is a matrix game between the two seats' cards. Its payoffs are the round's hits plus the value of the position
that it leads to. `tools/training/winter_war.py` solves every position, and stores the values.
"""

import struct
import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from gamenight.games.winter_war import felt, fight, odds
from gamenight.games.winter_war.rules import HAND
from gamenight.games.winter_war.schema import Card, WinterWarDie, WinterWarPlayer
from gamenight.kit import Chance

SNOWBALLS = 2 * HAND["snowballs"]
"""In two hands and the discard pile."""
SOLVED_SHAKES = (100, 200, 300)
"""Values are stored for these, with the seats face to face. Other tables use the nearest for the rounds to come."""
FACE_TO_FACE = 3
"""How many areas apart two seats sit by default."""
HANDS = (SNOWBALLS + 1) * 2 * (HAND["ducks"] + 1) * (HAND["gathers"] + 1) * 2
UNIT = 0.001
"""Stored values are whole numbers of this many hits."""


class Hand(NamedTuple):
    snowballs: int
    yellow: int
    ducks: int
    gathers: int
    stunned: bool

    @classmethod
    def of(cls, player: WinterWarPlayer) -> "Hand":
        return cls(player.snowballs, player.yellow_snowballs, player.ducks, player.gathers, player.stunned)

    @property
    def is_spent(self) -> bool:
        return not (self.snowballs or self.yellow or self.gathers)


FULL_HAND = Hand(HAND["snowballs"], HAND["yellow_snowballs"], HAND["ducks"], HAND["gathers"], stunned=False)

Value = Callable[[Hand, Hand], float]
"""Before a round: how many more hits the second seat will take than the first, which is the one that gathers first."""


@cache
def choices(hand: Hand) -> dict[Card | None, Hand]:
    """Each card that a seat may play, with the hand that it leaves. A seat that has no cards plays None."""
    snowballs, yellow, ducks, gathers, _ = hand
    left: dict[Card | None, Hand] = {}
    if snowballs:
        left["snowball"] = Hand(snowballs - 1, yellow, ducks, gathers, False)
    if yellow:
        left["yellow_snowball"] = Hand(snowballs, 0, ducks, gathers, False)
    if ducks and (snowballs or yellow or not gathers):
        left["duck"] = Hand(snowballs, yellow, ducks - 1, gathers, False)
    if gathers:
        left["gather"] = Hand(snowballs, yellow, ducks, gathers - 1, False)
    return left or {None: Hand(0, 0, 0, 0, False)}


@cache
def gaining(hand: Hand, snowballs: int) -> Hand:
    return hand._replace(snowballs=hand.snowballs + snowballs)


@cache
def number_of(hand: Hand) -> int:
    """From 0 to `HANDS - 1`."""
    cards = (min(hand.snowballs, SNOWBALLS) * (HAND["ducks"] + 1) + hand.ducks) * (HAND["gathers"] + 1) + hand.gathers
    return (cards * 2 + hand.yellow) * 2 + hand.stunned


def values_file(shake: int) -> Path:
    """A 16-bit value for each pair of hands, least significant byte first, compressed with zlib."""
    return Path(__file__).with_name(f"values-{shake}.bin")


@cache
def stored_values(shake: int) -> Value:
    """The values when both seats play the equilibrium, for one of the `SOLVED_SHAKES`."""
    stored = zlib.decompress(values_file(shake).read_bytes())

    def value(first: Hand, second: Hand) -> float:
        return UNIT * int(struct.unpack_from("<h", stored, 2 * (number_of(first) * HANDS + number_of(second)))[0])

    return value


def nearest_solved(shake: int) -> int:
    return min(SOLVED_SHAKES, key=lambda solved: abs(solved - shake))


class Duel:
    """The payoffs of a round, to the seat that gathers first in it."""

    def __init__(self, areas_apart: int, shake: int, value: Value) -> None:
        self._apart, self.shake, self._value = areas_apart, shake, value
        self._odd_dice, self._gathering_windows = odds.gathering(shake)

    def payoffs(self, first: Hand, second: Hand) -> list[list[float]]:
        """A row for each of the first seat's `choices`, and a column for each of the second's."""
        return [[self.payoff(first, mine, second, theirs) for theirs in choices(second)] for mine in choices(first)]

    def payoff(self, first: Hand, mine: Card | None, second: Hand, theirs: Card | None) -> float:
        gain, first_left, second_left = 0.0, [(1.0, choices(first)[mine])], [(1.0, choices(second)[theirs])]
        if mine in ("snowball", "yellow_snowball"):
            hit, window = odds.best_throw(self._apart, theirs, second.stunned, 1, self.shake)
            gain += hit - window
            second_left = _maybe_stunned(second_left[0][1], hit) if mine == "yellow_snowball" else second_left
        if theirs in ("snowball", "yellow_snowball"):
            hit, window = odds.best_throw(self._apart, mine, first.stunned, 1, self.shake)
            gain -= hit - window
            first_left = _maybe_stunned(first_left[0][1], hit) if theirs == "yellow_snowball" else first_left
        for one_chance, one in first_left:
            for other_chance, other in second_left:
                gain += one_chance * other_chance * self.after_throws(one, other, mine == "gather", theirs == "gather")
        return gain

    def after_throws(self, first: Hand, second: Hand, first_gathers: bool, second_gathers: bool) -> float:
        """What the rest of the round and of the game is worth to the first seat."""
        if not (first_gathers or second_gathers):
            return -self._value(second, first)  # the other seat gathers first in the next round
        found = range(min(len(fight.GATHERING_DICE), SNOWBALLS - first.snowballs - second.snowballs) + 1)
        if first_gathers:
            return self._gather([self.after_throws(gaining(first, n), second, False, second_gathers) for n in found])
        return -self._gather([self._value(gaining(second, n), first) for n in found])

    def _gather(self, worth: list[float]) -> float:
        """What a gather is worth to the gatherer, given the worth of finding no snowball, one, and so on."""
        total, most = -self._gathering_windows, len(worth) - 1
        for odd, chance in enumerate(self._odd_dice):
            total += chance * worth[min(odd, most)]
            if 0 < odd <= most:
                total -= chance * _interference_gain(odd, round(worth[odd] - worth[odd - 1], 2), self.shake)
        return total


def _maybe_stunned(hand: Hand, chance: float) -> list[tuple[float, Hand]]:
    return [(1 - chance, hand), (chance, hand._replace(stunned=True))]


@lru_cache(maxsize=4096)
def _interference_gain(odd: int, worth: float, shake: int) -> float:
    """What the rival gains on average by rolling, if it pays, at the best of this many odd dice."""
    gains = sorted(max(0, spoils * worth - window) for spoils, window in _typical_dice(shake))
    count = len(gains)
    return sum(gain * (((place + 1) / count) ** odd - (place / count) ** odd) for place, gain in enumerate(gains))


@lru_cache(maxsize=16)
def _typical_dice(shake: int) -> list[tuple[float, float]]:
    """For a sample of odd dice in the circle, the chances that a roll at one spoils it, and breaks a window."""
    rng = Chance(b"typical dice")
    dice: list[tuple[float, float, float]] = []
    while len(dice) < 100:
        if felt.in_circle(stop := felt.toss(felt.AREAS[1], felt.MIDDLE, 0, shake, rng)):
            dice.append(odds.interference(1, WinterWarDie(6, 1, *stop, "circle"), shake))
    return [(strikes * (1 - stays / 2), window) for strikes, stays, window in dice]
