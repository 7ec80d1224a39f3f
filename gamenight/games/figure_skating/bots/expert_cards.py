"""How `expert` plays its cards: by expectimax over everyone's hands, against a model of how rivals choose.

A judge's amount goes to both the judge and the skater, so each wants to foresee the other's card. The model of a rival
is a mixture of a simple player, who plays as `greedy` does, and a planner, who answers simple players well.
"""

from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamenight.games.figure_skating.marks import AMOUNTS
from gamenight.games.figure_skating.schema import Nationality, SkatingView
from gamenight.games.figure_skating.state import NATIONALITIES, ROUNDS

Array = NDArray[Any]

PLANNERS = 0.7
"""The planner's share in the mixture."""
SIMPLE_NOISE = 0.45
PLANNER_NOISE = 0.8
"""Tenths of a point. A card that is this much worse than another is played 1/e times as often."""
MOST_OUTCOMES = 120_000
"""The search goes no deeper than a turn with this many outcomes. At three seats it reaches the end of the game."""

_AMOUNTS = np.array([[AMOUNTS[skater][judge] for judge in NATIONALITIES] for skater in NATIONALITIES], np.float32)


class Turn(NamedTuple):
    hands: Array
    """Every way that the hands can be by then: counts by way, seat and nationality."""
    leads_to: Array
    """For each way and each combination of cards, the way that the hands then are in the next turn."""


def best_card(view: SkatingView, me: int) -> Nationality:
    seats = len(view.order)
    plays = np.array(list(product(range(3), repeat=seats)))
    turns = _turns_ahead(view, plays)
    # What is still to come: each planner's lead if the others are simple, and mine against the mixture.
    ways = turns[-1].leads_to.max() + 1
    planned, mine = np.zeros((seats, ways), np.float32), np.zeros(ways, np.float32)
    for ahead, turn in reversed(list(enumerate(turns))):
        held, outcomes = turn.hands.transpose(1, 0, 2) > 0, []
        for performer in _possible_performers(view, ahead):
            leads, simple = (
                _leads(plays, performer),
                _choices(_simple_merits(turn.hands, performer), held, SIMPLE_NOISE),
            )
            merits = np.array([_merits(leads[s] + planned[s][turn.leads_to], simple, s) for s in range(seats)])
            planner = _choices(merits, held, PLANNER_NOISE)
            my_merits = _merits(leads[me] + mine[turn.leads_to], PLANNERS * planner + (1 - PLANNERS) * simple, me)
            my_merits = np.where(held[me], my_merits, -np.inf)
            outcomes.append([*(merits * planner).sum(axis=2), my_merits.max(axis=1)])
        means = np.mean(outcomes, axis=0)
        planned, mine = means[:-1], means[-1]
    return NATIONALITIES[int(my_merits[0].argmax())]


def _turns_ahead(view: SkatingView, plays: Array) -> list[Turn]:
    seats = len(view.order)
    hands = np.array([[[cards.count(card) for card in NATIONALITIES] for cards in view.unplayed]])
    # Write all the counts as the digits of one number in base 5, so that equal hands can be merged quickly.
    digits, turns = 5 ** np.arange(3 * seats).reshape(seats, 3), list[Turn]()
    while len(view.performances) + len(turns) < ROUNDS * seats and len(hands) * len(plays) <= MOST_OUTCOMES:
        after = (hands * digits).sum(axis=(1, 2))[:, None] - digits[np.arange(seats), plays].sum(axis=1)
        possible = (hands[:, np.arange(seats), plays] > 0).all(axis=2)
        codes = np.unique(after[possible])
        turns.append(Turn(hands, np.searchsorted(codes, after) * possible))
        hands = codes[:, None, None] // digits % 5
    return turns


def _possible_performers(view: SkatingView, ahead: int) -> tuple[int, ...]:
    """Who may perform this many turns from now. In the first round, the order of the second is not yet known."""
    place = len(view.performances) % len(view.order) + ahead
    return view.order[place : place + 1] or view.order


def _leads(plays: Array, performer: int) -> Array:
    """What each seat gains on the average rival, by seat and combination of cards."""
    points = _AMOUNTS[plays[:, performer], plays.T]
    points[performer] = points.sum(axis=0) - points[performer]
    leads: Array = points - (points.sum(axis=0) - points) / (len(points) - 1)
    return leads


def _simple_merits(hands: Array, performer: int) -> Array:
    """Each card's mean amount if the others played at random, by seat, way and nationality."""
    skaters, judges = hands[:, performer], hands.sum(axis=1) - hands[:, performer]
    as_judge = skaters @ _AMOUNTS / skaters.sum(axis=1, keepdims=True)
    as_skater = judges @ _AMOUNTS.T / judges.sum(axis=1, keepdims=True)
    return np.array([as_skater if seat == performer else as_judge for seat in range(hands.shape[1])], np.float32)


def _choices(merits: Array, held: Array, noise: float) -> Array:
    """The probability of each card, by seat, way and nationality: a softmax over the cards that are held."""
    merits = np.where(held, merits, -np.inf)
    weights: Array = np.exp((merits - merits.max(axis=2, keepdims=True)) / noise)
    weights /= weights.sum(axis=2, keepdims=True)
    return weights


def _merits(values: Array, choices: Array, seat: int) -> Array:
    """The mean of `values` for each card of this seat, by way and nationality, if the others choose like this."""
    seats = len(choices)
    values = np.moveaxis(values.reshape(-1, *[3] * seats), seat + 1, 1)
    for other in reversed([other for other in range(seats) if other != seat]):
        values = np.einsum("w...c,wc->w...", values, choices[other])
    return values
