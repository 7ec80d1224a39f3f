"""What cards are worth to the house bots: the best way to play two hands together, and the points to expect."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from gamenight.games.triple_lyndig.cards import CARDS
from gamenight.games.triple_lyndig.schema import LyndigPuck, Ring

Hand = tuple[str, ...]


class Stance(NamedTuple):
    """The facts about a puck that decide which cards its player may play, and for how much."""

    zone: int
    ring: Ring | None
    crossed: bool


Odds = Sequence[tuple[float, Stance]]
"""The stances in which a puck may end on a ring, each with its probability."""


class Figure(NamedTuple):
    """A Skater's card, the Partner's answer, and what they score together."""

    points: int
    lead: str
    answer: str | None


def stance_of(puck: LyndigPuck) -> Stance:
    return Stance(puck.zone, puck.ring, puck.crossed)


@cache
def values_at(stance: Stance) -> dict[str, int]:
    """The points or the factor of each card that may be played."""
    return {
        id: card.values[stance.ring]
        for id, card in CARDS.items()
        if stance.ring in card.values and stance.zone in card.zones and (stance.crossed or card.kind != "crossing")
    }


def routine(leads: Hand, answers: Hand, skater: Stance, partner: Stance) -> list[Figure]:
    """Match what can be matched, and spend each multiplier, biggest first, where it gains most."""
    lead_values, answer_values = values_at(skater), values_at(partner)
    spare = [card for card in answers if card in answer_values]
    figures = []
    for lead in leads:
        if lead in lead_values:
            if lead in spare:
                spare.remove(lead)
                figures.append(Figure(lead_values[lead] + answer_values[lead], lead, lead))
            else:
                figures.append(Figure(lead_values[lead], lead, None))
    lifted: list[Figure] = []
    for card in sorted(spare, key=answer_values.__getitem__, reverse=True):
        if figures and CARDS[card].kind == "multiplier":
            factor = answer_values[card]
            best = max(figures, key=lambda figure: lead_values[figure.lead] * factor - figure.points)
            if lead_values[best.lead] * factor > best.points:
                figures.remove(best)
                lifted.append(Figure(lead_values[best.lead] * factor, best.lead, card))
    return sorted(lifted + figures, key=lambda figure: -figure.points)


@lru_cache(maxsize=8192)
def points(leads: Hand, answers: Hand, skater: Stance, partner: Stance) -> int:
    return sum(figure.points for figure in routine(leads, answers, skater, partner))


def expected_points(hands: Sequence[Hand], odds: Sequence[Odds]) -> float:
    """The points to expect from these hands, given each puck's odds. The Skater's come first, then any Partner's."""
    if len(hands) == 1:
        return sum(chance * points(hands[0], (), stance, stance) for chance, stance in odds[0])
    return sum(
        chance * other_chance * points(hands[0], hands[1], stance, other)
        for chance, stance in odds[0]
        for other_chance, other in odds[1]
    )


def usual_value(card: str, odds: Odds) -> float:
    """What one card is likely to score, or for a multiplier its likely factor less one."""
    base = int(CARDS[card].kind == "multiplier")
    return sum(chance * (values_at(stance).get(card, base) - base) for chance, stance in odds)
