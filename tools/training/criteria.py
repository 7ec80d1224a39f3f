"""Fit the weights of Criteria's `expert` by self-play: `python -m tools.training.criteria`.

It is policy iteration. In each pass the present weights play many games. At positions from those games every legal
card is tried, and the round is played out. The network is then fitted to how much better each card did than the others,
and the value of a hand to how the round went and the hand that it left.
"""

import json

import numpy as np

from gamenight.games.criteria.bots.judgement import SAMPLE, WEIGHTS_FILE, Array, Cards, Weights
from gamenight.games.criteria.bots.rollouts import Setting, Tables, new_tables
from gamenight.games.criteria.deck import pack_of
from gamenight.games.criteria.rules import HAND

PASSES = 24
TABLES = [*[(2, "none")] * 7, (2, "me_too"), (2, "trump"), (3, "none"), (5, "none")]
"""The seats and the blanks of the games of a pass."""
GAMES = 400
"""At each of those tables."""
BATCH = 1500
"""In positions. Their arrays then fit in the processor's cache."""
PLAY_FEATURES, HAND_FEATURES, HIDDEN = 23, 20, 24
STEPS = 800
"""Of gradient descent in a pass."""

Choices = tuple[Array, Array, Array]
"""For each card that was tried: its features, how it did, and the number of the position that it was tried in."""


def self_play(weights: Weights, seats: int, blanks: str, rng: np.random.Generator) -> list[Tables]:
    """Every position of some games in which the seat to play has a choice of cards, in batches."""
    pack = pack_of(None, 2 if seats >= 5 else 1, blanks)
    cards = Cards(pack, list(rng.permutation(len(pack.cards))[:SAMPLE]))
    decks = rng.permuted(np.tile(np.arange(len(pack.cards)), (GAMES, 1)), axis=1)
    setting = Setting(cards, weights, seats, piles=decks[:, seats * HAND :])
    games = new_tables(setting, decks[:, : seats * HAND].reshape(GAMES, seats, HAND), 2**SAMPLE - 1)
    found = []
    while len(live := np.flatnonzero(~games.over)):
        legal = cards.legal(games.hands[live, games.to_play[live]].T, games.demanded[live])
        found.append(games.copies(live[legal.sum(axis=0) > 1]))
        games.play(live, games.choices(live))
    names = [name for name in vars(games) if name != "setting"]
    positions = Tables(setting, **{name: np.concatenate([getattr(part, name) for part in found]) for name in names})
    order = rng.permutation(len(positions.world))
    return [positions.copies(batch) for batch in np.array_split(order, len(order) // BATCH + 1)]


def try_every_card(positions: Tables) -> tuple[Choices, tuple[Array, Array]]:
    """What the network is fitted to, and what the value of a hand is: features, and the rounds that they led to."""
    everyone = np.arange(len(positions.world))
    hands = np.ascontiguousarray(positions.hands[everyone, positions.to_play].T)
    legal = positions.setting.cards.legal(hands, positions.demanded)
    position = np.nonzero(legal)[1]
    trials, live = positions.copies(position), np.arange(len(position))
    trials.won[:] = 0
    trials.play(live, hands[legal])
    trials.play_until(live, rounds_won=1)
    rounds = centred(trials.expected_rounds())
    seats = positions.setting.seats
    margins = rounds[live, positions.to_play[position]] * seats / (seats - 1)

    own_choice = hands[legal] == positions.choices(everyone)[position]
    leads = own_choice & (positions.demanded[position] == 0)
    features = centred(positions.copies(position[leads]).hand_features())
    hand_rows = features.reshape(HAND_FEATURES, -1).T, rounds[leads].ravel()
    return (positions.features(everyone, hands, legal).T, margins, position), hand_rows


def centred(by_seat: Array) -> Array:
    less_mean: Array = by_seat - by_seat.mean(axis=-1, keepdims=True)
    return less_mean


def fit_network(weights: Weights, batches: list[Choices], rate: float, rng: np.random.Generator) -> None:
    """Adam on the squared error, with each position's mean taken out, since only the order of its cards matters."""
    layers = weights.hidden, weights.output
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step in range(1, STEPS + 1):
        features, margins, position = batches[rng.integers(len(batches))]
        hidden = np.maximum(features @ weights.hidden.T, 0)
        error = hidden @ weights.output - margins
        error -= np.bincount(position, error)[position] / np.bincount(position)[position]
        error = error.astype(np.float32)
        gradients = ((hidden > 0) * error[:, None] * weights.output).T @ features, error @ hidden
        for layer, gradient, mean, square in zip(layers, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            layer -= rate * mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.99**step)) + 1e-6)


def main() -> None:
    rng = np.random.default_rng(0)
    shapes = (HIDDEN, PLAY_FEATURES), (HIDDEN,)
    hidden, output = (rng.normal(0, 0.15, shape).astype(np.float32) for shape in shapes)
    weights = Weights(hidden, output, np.zeros(HAND_FEATURES, np.float32))
    batches: list[Choices] = []
    for done in range(PASSES):
        results = [try_every_card(batch) for table in TABLES for batch in self_play(weights, *table, rng)]
        choices, hands = zip(*results, strict=True)
        batches = [*batches[-7 * len(choices) :], *choices]  # the results are noisy, so those of eight passes are used
        fit_network(weights, batches, 0.006 * (1 - done / PASSES), rng)
        features, rounds = (np.concatenate(part) for part in zip(*hands, strict=True))
        fitted = np.linalg.solve(features.T @ features + 10 * np.eye(HAND_FEATURES), features.T @ rounds)
        weights.hand[:] += (fitted - weights.hand) * max(0.25, 1 - done / 10)
        print(f"pass {done + 1} of {PASSES}", flush=True)
    rounded = {name: layer.astype(float).round(4).tolist() for name, layer in weights._asdict().items()}
    WEIGHTS_FILE.write_text(json.dumps(rounded) + "\n", "utf-8")


if __name__ == "__main__":
    main()
