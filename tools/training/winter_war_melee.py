"""Learn how Winter War's `expert` fights three or more: `python -m tools.training.winter_war_melee`.

It is an actor-critic policy gradient, on a numpy model of the game that leaves out interference, which is rare in a
crowd. The other seats are taken by the policy itself and by scripts, so that it learns to tell habits apart.
"""

from typing import NamedTuple

import numpy as np

from gamenight.games.winter_war.bots import melee
from gamenight.games.winter_war.bots.melee import DUCK, GATHER, NO_CARD, SNOWBALL, YELLOW, Array, Fights
from gamenight.games.winter_war.rules import WinterWar
from gamenight.games.winter_war.schema import WinterWarOptions
from gamenight.kit import Chance
from gamenight.kit.network import Network
from tools.training.adam import Adam, keep_freed_memory

STEPS = 5000
FIGHTS = 256
"""In a step."""
SEATS = 3, 4, 4, 4, 4, 5, 6
SHAKES = 0, 100, 100, 100, 100, 100, 200, 300
LEARNING_RATE = 0.002
TRACE = 0.9
"""The λ of generalised advantage estimation."""
FIRST_ENTROPY, LAST_ENTROPY = 0.015, 0.003
"""The reward for being hard to predict, where beating every rival is worth 1. It starts high, or else the policy
settles early on one routine for every kind of rival."""

rng = np.random.default_rng(0)


class Scripts(NamedTuple):
    """The habits of the seats that the policy does not play, by fight and seat."""

    opening: Array
    """With a last axis for the round: the card to play if it can, or `NO_CARD`."""
    ducks_late: Array
    """After its opening a seat ducks while anybody can throw, as `greedy` does, or like `search` only once it has
    spent its gathers."""
    whim: Array
    """The share of its cards that it picks at random."""

    @classmethod
    def any(cls, seats: int) -> "Scripts":
        # An opening is a hand in an order that keeps the cards of a kind roughly together.
        hand = np.repeat([DUCK, GATHER, SNOWBALL, YELLOW], [6, 2, 4, 1])
        times = rng.random((FIGHTS, seats, 4))[..., hand] + 0.3 * rng.random((FIGHTS, seats, len(hand)))
        times -= 0.3 * (hand == GATHER)  # the strongest openings gather early
        times[..., 8] -= rng.integers(2, size=(FIGHTS, seats))  # but after a throw, or there is nothing to gather
        kind = rng.choice(3, (FIGHTS, seats), p=[0.2, 0.3, 0.5])  # as `greedy`, as `search`, or with an opening
        opening = np.where(kind[..., None] == 2, hand[times.argsort(axis=-1)], NO_CARD)
        whim = rng.choice([0, 0, 0, 0, 0.1, 0.1, 0.1, 0.1, 0.3, 1], (FIGHTS, seats))
        # At most tables all the scripts are alike, as copies of one bot would be.
        copied = np.arange(FIGHTS)[:, None], np.arange(seats) * (rng.random((FIGHTS, 1)) > 0.7)
        return cls(opening[copied], kind[copied] == 1, whim[copied])

    def actions(self, fights: Fights) -> Array:
        table, legal, armed = fights.table, fights.legal(), fights.armed
        ducking = (~self.ducks_late | (fights.hand[GATHER] == 0)) & (armed.sum(axis=1)[:, None] > 1)
        # Like the house bots, they throw at one of the least hit, and late duckers prefer a seat that cannot duck.
        exposed = (fights.hand[DUCK] == 0) | fights.must_gather
        appeal = -fights.hits[:, table.targets] - 2 * rng.random(legal.shape)
        appeal += exposed[:, table.targets] * self.ducks_late[..., None]
        appeal += 100 * np.array([1, 0, 2, 3])[table.cards] + 300 * (table.cards == DUCK) * ducking[..., None]
        if fights.round <= self.opening.shape[-1]:
            appeal += 1000 * (table.cards == self.opening[..., fights.round - 1, None])
        appeal = np.where((rng.random(self.whim.shape) < self.whim)[..., None], rng.random(legal.shape), appeal)
        best: Array = np.where(legal, appeal, -np.inf).argmax(axis=-1)
        return best


def play_round(fights: Fights, actions: Array) -> Fights:
    table, (count, seats) = fights.table, actions.shape
    fight, seat = np.indices(actions.shape)
    cards = np.where(fights.legal().any(axis=-1), table.cards[actions], NO_CARD)
    targets, throws = table.targets[seat, actions], (cards == SNOWBALL) | (cards == YELLOW)
    throw, luck = (seat, targets, cards[fight, targets], fights.stunned[fight, targets]), rng.random(actions.shape)
    lands = throws & (luck < table.hit[throw])
    windows = throws & (1 - luck < table.window[throw]) | (cards == GATHER) & (luck < table.gathering_windows)

    def on_each_seat(landed: Array) -> Array:
        return np.bincount((fight * seats + targets)[landed], minlength=count * seats).reshape(count, seats)

    hand = fights.hand - (cards == np.arange(4)[:, None, None])
    pile = fights.pile + (cards == SNOWBALL).sum(axis=1)
    odd_dice = rng.choice(len(table.odd_dice), actions.shape, p=table.odd_dice) * (cards == GATHER)
    for gatherer in (fights.round - 1 + np.arange(seats)) % seats:
        found = np.minimum(odd_dice[:, gatherer], pile)
        hand[SNOWBALL, :, gatherer] += found
        pile -= found
    hits, stunned = fights.hits + on_each_seat(lands) + windows, np.sign(on_each_seat(lands & (cards == YELLOW)))
    return Fights(table, fights.round + 1, pile, hand, hits, stunned, cards, targets)


def learn_from_fights(adam: Adam, to_do: float) -> float:
    """Play some fights at one table, and take a step. Gives the share of its rivals that the policy beat.

    `to_do` is the share of the training that is left.
    """
    rate, entropy = LEARNING_RATE * to_do, LAST_ENTROPY * (FIRST_ENTROPY / LAST_ENTROPY) ** to_do
    seats, options = int(rng.choice(SEATS)), WinterWarOptions(shake=int(rng.choice(SHAKES)))
    fights, scripts = Fights.of(WinterWar().setup(seats, options, Chance(b"")), FIGHTS), Scripts.any(seats)
    learners = rng.permuted(np.arange(seats) < rng.choice([1, 1, 2, 2, 2, seats], (FIGHTS, 1)), axis=1)
    rounds = []
    while (going_on := (fights.armed | (fights.hand[GATHER] > 0)).sum(axis=1) > 0).any():
        legal, actions = fights.legal(), scripts.actions(fights)
        choosing = np.nonzero(learners & going_on[:, None] & legal.any(axis=-1))
        activations = adam.network.activations(fights.features(*choosing).reshape(-1, melee.WIDTHS[0]))
        outputs = activations[-1].reshape(-1, seats - 1, melee.WIDTHS[-1])
        shares = melee.policy(outputs, legal[choosing])
        actions[choosing] = taken = melee.pick(shares, rng.random(len(shares)))
        rounds.append((choosing, activations, shares, taken, outputs[..., -1].mean(axis=1)))
        fights = play_round(fights, actions)

    # A near miss counts for something, which makes the reward less noisy.
    leads = fights.hits[:, fights.table.rivals] - fights.hits[..., None]
    returns, errors = np.tanh(leads / 1.5).mean(axis=-1) / 2, []
    for choosing, _, shares, taken, values in reversed(rounds):
        advantages = returns[choosing] - values
        returns[choosing] = values + TRACE * advantages
        errors.append(_gradient(shares, taken, advantages, entropy))
    layers = [np.concatenate(layer) for layer in zip(*(played[1] for played in rounds), strict=True)]
    adam.descend(layers, np.concatenate(errors[::-1]) / learners.sum(dtype=np.float32), rate)
    return float((1 + np.sign(leads[learners]).mean()) / 2)


def _gradient(shares: Array, taken: Array, advantages: Array, entropy: float) -> Array:
    """Of the actor's and the critic's losses, by the network's outputs."""
    surprise = -np.log(np.maximum(shares, 1e-9))
    merits = (shares - np.eye(shares.shape[1])[taken]) * advantages[:, None]
    merits -= entropy * shares * (surprise - (shares * surprise).sum(axis=1, keepdims=True))
    rivals = shares.shape[1] // 2 - 1
    shared = [column[:, None].repeat(rivals, axis=1) / rivals for column in (*merits.T[:2], -advantages)]
    by_output = [*shared[:2], *np.split(merits[:, 2:], 2, axis=1), shared[2]]
    return np.stack(by_output, axis=-1, dtype=np.float32).reshape(-1, len(by_output))


def main() -> None:
    keep_freed_memory()
    adam, report = Adam(Network(*melee.WIDTHS), rng), STEPS // 10
    for start in range(0, STEPS, report):
        beaten = [learn_from_fights(adam, 1 - step / STEPS) for step in range(start, start + report)]
        print(f"step {start + report}: the policy beats {np.mean(beaten):.3f} of its rivals", flush=True)
    np.save(melee.WEIGHTS, adam.network.parameters.astype(np.float16))


if __name__ == "__main__":
    main()
