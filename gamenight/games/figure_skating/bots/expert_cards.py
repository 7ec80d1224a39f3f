"""How `expert` plays its cards: by expectimax over everyone's hands, against what it has learnt of each rival.

A judge's amount goes to both the judge and the skater, so each wants to foresee the other's card. A rival is taken to
think at one of three levels. Level 0 plays as `greedy` does, level 1 answers level 0, and level 2 answers both. The
cards that a rival has played show which is likely.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamenight.games.figure_skating.marks import AMOUNTS
from gamenight.games.figure_skating.schema import Nationality, SkatingView
from gamenight.games.figure_skating.state import NATIONALITIES, ROUNDS

Array = NDArray[Any]
Hands = tuple[tuple[int, ...], ...]
"""By seat, the number of cards of each nationality."""
Strategy = dict[tuple[int, int], Array]
"""For each turn ahead and who performs in it: the probability of each card, by seat, way and nationality."""

PRIOR = (0.2, 0.6, 0.2)
"""How likely each level is, before a rival has played."""
NOISE = (0.45, 0.7, 0.2)
"""By level, in tenths of a point. A card that is this much worse than another is played 1/e times as often."""
SURPRISE = 0.1
"""Added to the likelihood of every card, so that one odd choice does not rule a level out."""
MOST_OUTCOMES = 120_000
"""The search goes no deeper than a turn with this many outcomes. At three seats it reaches the end of the game."""

_AMOUNTS = np.array([[AMOUNTS[skater][judge] for judge in NATIONALITIES] for skater in NATIONALITIES], np.float32)


class Turn(NamedTuple):
    hands: Array
    """Every way that the hands can be by then: counts by way, seat and nationality."""
    leads_to: Array
    """For each way and each combination of cards, the way that the hands then are in the next turn."""
    performers: tuple[int, ...]
    """Who may perform. In the first round, the order of the second is not yet known."""

    @property
    def held(self) -> Array:
        return self.hands.transpose(1, 0, 2) > 0


def best_card(view: SkatingView, me: int) -> Nationality:
    turns, levels = _forecast_at(view, len(view.performances))
    replies = _replies(turns, _mixture(levels, _beliefs(view)), noise=0.01)
    return NATIONALITIES[int(replies[0, view.performer][me, 0].argmax())]


def _beliefs(view: SkatingView) -> Array:
    """How likely each level is for each seat, by Bayes's rule from the cards played so far."""
    seats = np.arange(len(view.order))
    beliefs: Array = np.tile(np.array(PRIOR, np.float32)[:, None], len(seats))
    for done, performance in enumerate(view.performances):
        played = [NATIONALITIES.index(card) for card in performance.cards]
        beliefs *= [
            level[0, performance.performer][seats, 0, played] + SURPRISE for level in _forecast_at(view, done)[1]
        ]
    beliefs /= beliefs.sum(axis=0)
    return beliefs


def _forecast_at(view: SkatingView, done: int) -> tuple[list[Turn], list[Strategy]]:
    """`_forecast` as it was after this many performances."""
    seats, since = len(view.order), view.performances[done:]
    cards = [(*unplayed, *(each.cards[seat] for each in since)) for seat, unplayed in enumerate(view.unplayed)]
    hands = tuple(tuple(hand.count(card) for card in NATIONALITIES) for hand in cards)
    order = tuple(range(seats)) if done < seats else view.order
    return _forecast(hands, order[done % seats :], ROUNDS * seats - done)


@lru_cache(maxsize=64)
def _forecast(hands: Hands, order: tuple[int, ...], turns_left: int) -> tuple[list[Turn], list[Strategy]]:
    """The turns ahead, and how each level plays in them. `order` is those who have yet to perform in this round."""
    turns = _turns_ahead(np.array([hands]), order, turns_left)
    simple = {
        (ahead, performer): _choices(_simple_merits(turn.hands, performer), turn.held, NOISE[0])
        for ahead, turn in enumerate(turns)
        for performer in turn.performers
    }
    levels = [simple, _replies(turns, simple, NOISE[1], later=simple)]
    lower = np.array(PRIOR[:2], np.float32)[:, None] / sum(PRIOR[:2])
    return turns, [*levels, _replies(turns, _mixture(levels, lower), NOISE[2])]


def _mixture(levels: Sequence[Strategy], weights: Array) -> Strategy:
    """`weights` are by level and seat."""
    return {
        key: (np.array([level[key] for level in levels]) * weights[..., None, None]).sum(axis=0) for key in levels[0]
    }


def _replies(turns: Sequence[Turn], others: Strategy, noise: float, later: Strategy | None = None) -> Strategy:
    """How each seat does best against the `others`, worked backwards from the last turn.

    A seat expects to go on playing its best, unless `later` says how it will play.
    """
    seats, replies = turns[0].hands.shape[1], {}
    plays, to_come = _plays(seats), np.zeros((seats, turns[-1].leads_to.max() + 1), np.float32)
    for ahead, turn in reversed(list(enumerate(turns))):
        after, outcomes = to_come.take(turn.leads_to, axis=1), []
        for performer in turn.performers:
            key, leads = (ahead, performer), _leads(plays, performer)
            merits = np.array([_merits(leads[seat] + after[seat], others[key], seat) for seat in range(seats)])
            replies[key] = _choices(merits, turn.held, noise)
            outcomes.append((merits * (later or replies)[key]).sum(axis=2))
        to_come = np.mean(outcomes, axis=0)
    return replies


@lru_cache
def _plays(seats: int) -> Array:
    """Every combination of cards: a row for each, with a nationality for each seat."""
    return np.array(list(product(range(3), repeat=seats)))


def _turns_ahead(hands: Array, order: tuple[int, ...], turns_left: int) -> list[Turn]:
    seats, plays = np.arange(hands.shape[1]), _plays(hands.shape[1])
    # Write all the counts as the digits of one number in base 5, so that equal hands can be merged quickly.
    digits, turns = 5 ** np.arange(3 * len(seats)).reshape(-1, 3), list[Turn]()
    while len(turns) < turns_left and len(hands) * len(plays) <= MOST_OUTCOMES:
        after = (hands * digits).sum(axis=(1, 2))[:, None] - digits[seats, plays].sum(axis=1)
        possible = (hands[:, seats, plays] > 0).all(axis=2)
        codes = np.unique(after[possible])
        performers = order[len(turns) :][:1] or tuple(range(len(seats)))
        turns.append(Turn(hands, np.searchsorted(codes, after) * possible, performers))
        hands = codes[:, None, None] // digits % 5
    return turns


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
