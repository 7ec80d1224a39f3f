"""The best play, to the end of a fight between two, against a rival that always prefers its cards in the same order."""

from functools import cache

from gamenight.games.winter_war.bots.duel import FACE_TO_FACE, Duel, Hand, choices
from gamenight.games.winter_war.schema import Card

Order = tuple[Card | None, ...]

DUCKS_FIRST: Order = ("duck", "yellow_snowball", "snowball", "gather", None)
THROWS_FIRST: Order = ("snowball", "yellow_snowball", "gather", "duck", None)


class Habit:
    """Positions are solved when they are first needed. A whole game has a few thousand."""

    def __init__(self, order: Order, shake: int) -> None:
        self._order = order
        self._values: dict[tuple[Hand, Hand, bool], float] = {}
        # Whoever gathers first in a round gathers second in the next.
        self._me_first = Duel(FACE_TO_FACE, shake, lambda theirs, mine: -self._value(mine, theirs, False))
        self._rival_first = Duel(FACE_TO_FACE, shake, lambda mine, theirs: self._value(mine, theirs, True))

    def card(self, hand: Hand) -> Card | None:
        return min(choices(hand), key=self._order.index)

    def worth_of_cards(self, mine: Hand, theirs: Hand, i_gather_first: bool) -> list[float]:
        """For each of my `choices`, the hits that I gain by the end of the game if I play my best after it."""
        usual = self.card(theirs)
        if i_gather_first:
            return [self._me_first.payoff(mine, card, theirs, usual) for card in choices(mine)]
        return [-self._rival_first.payoff(theirs, usual, mine, card) for card in choices(mine)]

    def _value(self, mine: Hand, theirs: Hand, i_gather_first: bool) -> float:
        position = mine, theirs, i_gather_first
        if position not in self._values:
            self._values[position] = 0 if mine.is_spent and theirs.is_spent else max(self.worth_of_cards(*position))
        return self._values[position]


@cache
def habit_of(order: Order, shake: int) -> Habit:
    return Habit(order, shake)
