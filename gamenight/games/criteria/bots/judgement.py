"""Learned judgement of cards and hands, for many tables at once. `tools/training/criteria.py` fits the weights.

The features count cards that may follow one another and name no criterion, so they suit any deck. In every array the
last axis runs over the tables.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamenight.games.criteria.deck import BLANKS, Pack

Array = NDArray[Any]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
SAMPLE = 64
"""A share of the unseen cards is counted in a sample of at most this many, so that a set of them fits one word."""
NO_CARD = -1
"""A pass, or an empty place in a hand. It indexes the last entry of each array of `Cards`."""


class Weights(NamedTuple):
    """A network with one hidden layer that scores a card to play, and a linear value of a hand."""

    hidden: Array
    output: Array
    hand: Array


@cache
def trained_weights() -> Weights:
    layers = json.loads(WEIGHTS_FILE.read_text("utf-8"))
    return Weights(**{name: np.array(values, np.float32) for name, values in layers.items()})


class Cards:
    """A pack as arrays by card id. Sets of cards are words with a bit for each card of `sample`."""

    def __init__(self, pack: Pack, sample: Sequence[int]) -> None:
        self.demands = np.array([*pack.demands, 0], np.uint64)
        self.fails = np.array([*pack.fails, 2**64 - 1], np.uint64)
        self.is_reset, self.is_me_too, self.is_trump = (
            np.array([*(card.kind == kind for card in pack.cards), False]) for kind in ("reset", "me_too", "trump")
        )
        self.rank = np.array([*((card.rank or 0) / BLANKS for card in pack.cards), 0], np.float32)
        ids = np.array(sample, np.intp)
        self.bit = np.zeros(len(self.fails), np.uint64)
        self.bit[ids] = bits = np.uint64(1) << np.arange(len(ids), dtype=np.uint64)
        self.followers = (self.demands[:, None] & self.fails[ids] == 0) @ bits
        """For each card, the set that may follow it."""
        self.answers = (self.fails[:, None] & self.demands[ids] == 0) @ bits
        """For each card, the set that it may follow."""
        self.answers[NO_CARD] = 0
        self.resets = self.is_reset[ids] @ bits

    def legal(self, cards: Array, demanded: Array) -> Array:
        legal: Array = (self.fails[cards] & demanded == 0) & (cards != NO_CARD)
        return legal

    def chains(self, hands: Array) -> Array:
        """At `[i, j]`, whether the card in place `j` of a hand may follow the one in place `i`."""
        held = hands != NO_CARD
        follows = self.demands[hands][:, None] & self.fails[hands][None] == 0
        chains: Array = follows & held[:, None] & held[None] & ~np.eye(len(hands), dtype=bool)[:, :, None]
        return chains


def play_features(cards: Cards, hands: Array, legal: Array, playable: Array, unplayed: Array, rivals: int) -> Array:
    """A row for each feature of playing a card, and a column for each that is `legal`, in the order of `nonzero`."""
    place, table = np.nonzero(legal)
    card, chains, is_reset = hands[place, table], cards.chains(hands), cards.is_reset[hands]
    unseen = (unplayed & ~np.bitwise_or.reduce(cards.bit[hands]))[table]
    open_before = unseen & playable[table]
    replies = open_before & cards.followers[card]
    mine_next = chains & legal[None]
    my_replies = _count(mine_next, axis=1)
    # The rival's replies that I can answer once, and twice.
    once, twice = np.zeros_like(hands, np.uint64), np.zeros_like(hands, np.uint64)
    for other, answers in enumerate(cards.answers[hands]):
        more = mine_next[:, other] * answers
        twice |= once & more
        once |= more
    all_unseen, all_replies = np.maximum(_size(unseen), 1), np.maximum(_size(replies), 1)
    no_reply = 1 - _size(replies) / all_unseen
    no_reply *= no_reply
    followers = _count(chains, axis=1)
    columns = [
        np.ones(len(card)),
        np.full(len(card), 1 - 1 / rivals),
        cards.is_reset[card],
        cards.is_me_too[card],
        cards.is_trump[card],
        cards.rank[card],
        _count(legal)[table] / 3,
        my_replies[legal] / 2,
        my_replies[legal] == 0,
        _count(mine_next & is_reset[None], axis=1)[legal],
        _count(mine_next & (cards.is_me_too | cards.is_trump)[hands][None], axis=1)[legal],
        (mine_next * my_replies[None]).max(axis=1)[legal] / 2,
        followers[legal] / 3,
        _count(chains)[legal] / 3,
        _count(followers)[table] / 15,
        2 * _size(open_before) / all_unseen,
        4 * _size(replies) / all_unseen,
        2 * no_reply * no_reply * no_reply,  # about the probability that a hand of six has no reply
        4 * _size(replies & cards.resets) / all_replies,
        2 * _size(replies & once[legal]) / all_replies,
        2 * _size(replies & twice[legal]) / all_replies,
        4 * _size(unseen & cards.followers[card]) / all_unseen - 2,
        4 * _size(unseen & cards.answers[card]) / all_unseen - 2,
    ]
    return np.array(columns, np.float32)


def merits(weights: Weights, features: Array, legal: Array) -> Array:
    """What playing each card of each hand is worth, in rounds, or minus infinity where it is not legal."""
    found = np.full(legal.shape, -np.inf, np.float32)
    # `einsum` keeps to one thread, where `@` would wake a pool of them for this small product.
    hidden = np.maximum(np.einsum("hf,fn->hn", weights.hidden, features), 0)
    found[legal] = np.einsum("h,hn->n", weights.output, hidden)
    return found


def hand_features(cards: Cards, hands: Array, leads: Array, unplayed: Array) -> Array:
    """A row for each feature of a hand between rounds. They count apart for a seat that leads and one that does not."""
    unseen = unplayed & ~np.bitwise_or.reduce(cards.bit[hands])
    all_unseen = np.maximum(_size(unseen), 1)
    followers = _count(cards.chains(hands), axis=1) * ~cards.is_reset[hands]
    features = np.array(
        [
            np.ones(len(leads)),
            _count(cards.is_reset[hands]),
            _count(cards.is_me_too[hands]),
            _count(cards.is_trump[hands]),
            cards.rank[hands].sum(axis=0),
            _count(followers) / 10,
            followers.max(axis=0),
            _size(unseen & cards.answers[hands]).sum(axis=0) / all_unseen,
            _size(unseen & cards.followers[hands]).sum(axis=0) / all_unseen,
            _size(unseen & np.bitwise_or.reduce(cards.answers[hands])) / all_unseen,
        ],
        np.float32,
    )
    return np.concatenate([features * leads, features * ~leads])


def _count(flags: Array, axis: int = 0) -> Array:
    counts: Array = flags.view(np.uint8).sum(axis=axis, dtype=np.uint8)
    return counts


def _size(sets: Array) -> Array:
    sizes: Array = np.bitwise_count(sets).astype(np.float32)
    return sizes
