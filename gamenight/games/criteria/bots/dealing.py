"""Deals of the unseen cards, by the hundred, that fit both the rivals' passes and the cards that they chose to play."""

import numpy as np

from gamenight.games.criteria.bots.judgement import NO_CARD, Array, Cards, Weights, merits, play_features
from gamenight.games.criteria.bots.rollouts import ALL
from gamenight.games.criteria.inference import Beliefs
from gamenight.games.criteria.rules import HAND
from gamenight.kit import Chance

PLAYS_WEIGHED = 4
"""The rivals' latest plays that are evidence of their hands. Earlier ones say little about the cards still held."""
TEMPERATURE = 0.1
"""In rounds: a rival is taken to play a card that is this much worse than another e times less often."""
WHIM = 0.2
"""The share of its plays that a rival is taken to pick at random, so that a strange one does not mislead us."""


class Dealer:
    def __init__(self, beliefs: Beliefs, cards: Cards, weights: Weights, seats: int, rng: Chance) -> None:
        self._beliefs, self._cards, self._weights, self._seats = beliefs, cards, weights, seats
        self._unseen = np.array(beliefs.unseen, np.intp)
        # Only a generator's raw bits are promised to be the same in every version of numpy.
        self._bits = np.random.PCG64(int.from_bytes(rng.new_seed()))

    def deal(self, count: int, draw_pile: int) -> tuple[Array, Array]:
        """Hands by world, seat and place, with the viewer's left empty, and each world's draw pile."""
        hands, free = self._fitting_the_passes(2 * count)
        cumulative = np.cumsum(self._likelihood_of_plays(hands) if draw_pile else np.ones(len(hands)))
        kept = np.searchsorted(cumulative, (np.arange(count) + 0.5) / count * cumulative[-1])
        order = np.argsort(self._keys(free[kept]), axis=1, kind="stable")[:, ::-1]
        return hands[kept], self._unseen[order[:, :draw_pile]]

    def _fitting_the_passes(self, count: int) -> tuple[Array, Array]:
        """Hands as `Beliefs.deal` gives them, each from its oldest card, and which unseen cards each world has left."""
        hands = np.full((count, self._seats, HAND), NO_CARD)
        free, worlds = np.ones((count, len(self._unseen)), bool), np.arange(count)
        for seat, readings in self._beliefs.readings.items():
            cumulative = np.cumsum(list(readings.values()))
            picked = np.searchsorted(cumulative, self._random(count) / 2**16 * cumulative[-1])
            for place, sets in enumerate(zip(*(reading.cards for reading in readings), strict=True)):
                members = {cards: [cards >> card & 1 for card in self._beliefs.unseen] for cards in set(sets)}
                fitting = free & np.array([members[cards] for cards in sets], bool)[picked]
                dealt = self._keys(np.where(fitting.any(axis=1)[:, None], fitting, free)).argmax(axis=1)
                hands[:, seat, place], free[worlds, dealt] = self._unseen[dealt], False
        return hands, free

    def _likelihood_of_plays(self, hands: Array) -> Array:
        """Take back the latest plays one by one, and ask how likely each was from the hand that the rival then held."""
        cards, count = self._cards, len(hands)
        held = {seat: np.ascontiguousarray(hands[:, seat].T) for seat in self._beliefs.readings}
        taken_back, likelihood = dict.fromkeys(held, 0), np.ones(count)
        unplayed, places = np.bitwise_or.reduce(cards.bit[self._unseen]), np.arange(HAND)[:, None]
        for play in reversed(self._beliefs.plays[-PLAYS_WEIGHED:]):
            if play.table is None:
                break
            # Cards that were taken back are kept at the front. The card drawn after this play was one of those, or else
            # the newest of the others, which is the last.
            drawn = self._random(count) % HAND
            drawn[drawn >= taken_back[play.seat]] = HAND - 1
            hand = held[play.seat] = np.where(places <= drawn, np.roll(held[play.seat], 1, axis=0), held[play.seat])
            hand[0], unplayed = play.card, unplayed | cards.bit[play.card]
            taken_back[play.seat] += 1

            table = list(play.table)
            legal = cards.legal(hand, np.bitwise_or.reduce(cards.demands[table]))
            playable = np.full(count, np.bitwise_and.reduce(cards.followers[table], initial=ALL))
            features = play_features(cards, hand, legal, playable, np.full(count, unplayed), self._seats - 1)
            merit = merits(self._weights, features, legal)
            odds = np.exp((merit - merit.max(axis=0)) / TEMPERATURE)
            likelihood *= (1 - WHIM) * odds[0] / odds.sum(axis=0) + WHIM / legal.sum(axis=0)
        return likelihood

    def _keys(self, allowed: Array) -> Array:
        """A random number above 0 where allowed, and otherwise 0. The largest of a row picks a card."""
        keys: Array = (self._random(allowed.size).reshape(allowed.shape) | 1) * allowed
        return keys

    def _random(self, count: int) -> Array:
        """Numbers below 2 ** 16."""
        numbers: Array = self._bits.random_raw(count // 4 + 1).view(np.uint16)[:count]
        return numbers
