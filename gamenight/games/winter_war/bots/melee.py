"""How `expert` plays a fight between three or more, where no strategy is safe against all the others together.

It draws its card and its target from a policy that `tools/training/winter_war_melee.py` learns. One small network looks
at each rival in turn, so the same weights serve any number of seats. The code works on many fights at once, for the
sake of training.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamenight.games.winter_war import odds
from gamenight.games.winter_war.rules import HAND
from gamenight.games.winter_war.schema import Card
from gamenight.games.winter_war.state import WinterWarState
from gamenight.kit import Chance
from gamenight.kit.network import Network

Array = NDArray[Any]

WEIGHTS = Path(__file__).with_name("melee.npy")
CARDS: tuple[Card | None, ...] = ("duck", "gather", "snowball", "yellow_snowball", None)
DUCK, GATHER, SNOWBALL, YELLOW, NO_CARD = range(len(CARDS))
WIDTHS = 52, 48, 32, 5
"""Of the network. It gives a merit to each of the four cards, and then the value of the position."""


class Table:
    """What stays the same through a fight. Its actions are a duck, a gather, and each kind of throw at each rival."""

    def __init__(self, areas: Sequence[int], shake: int) -> None:
        seats = len(areas)
        self.rivals = (np.arange(seats)[:, None] + np.arange(1, seats)) % seats
        """For each seat, the others in seat order from it."""
        self.cards = np.array([DUCK, GATHER, *[SNOWBALL] * (seats - 1), *[YELLOW] * (seats - 1)])
        """For each action."""
        self.targets = np.hstack([np.arange(seats)[:, None].repeat(2, axis=1), self.rivals, self.rivals])
        """By seat and action. A seat that does not throw is its own target."""
        throws = [
            [[odds.best_throw(apart, card, stunned, seats - 1, shake) for stunned in (False, True)] for card in CARDS]
            for apart in (1, 1, 2, 3)  # the first only fills the place of a throw at oneself
        ]
        apart = [[odds.areas_apart(area, other) for other in areas] for area in areas]
        self.hit, self.window = np.moveaxis(np.array(throws, np.float32)[apart], -1, 0)
        """The chances of each, by thrower, target, the target's card, and whether it is stunned."""
        self.odd_dice, self.gathering_windows = odds.gathering(shake)


class Fights(NamedTuple):
    """Fights at one table, before a round. The arrays are by fight and seat."""

    table: Table
    round: int
    pile: Array
    """The discarded snowballs, by fight alone."""
    hand: Array
    """With a first axis for the four `CARDS`."""
    hits: Array
    stunned: Array
    last_card: Array
    last_target: Array

    @classmethod
    def of(cls, state: WinterWarState, copies: int = 1) -> "Fights":
        plays = {play.seat: (play.card, play.target) for play in state.plays}
        rows = []
        for seat, player in enumerate(state.players):
            card, target = plays.get(seat, (None, None))
            hand = player.ducks, player.gathers, player.snowballs, player.yellow_snowballs
            rows.append([*hand, player.hits, player.stunned, CARDS.index(card), seat if target is None else target])
        columns = np.array(rows).T[:, None].repeat(copies, axis=1)
        table = Table([player.area for player in state.players], state.options.shake)
        return cls(table, state.round, np.full(copies, state.discarded_snowballs), columns[:4], *columns[4:])

    @property
    def armed(self) -> Array:
        armed: Array = self.hand[SNOWBALL] + self.hand[YELLOW] > 0
        return armed

    @property
    def must_gather(self) -> Array:
        must: Array = ~self.armed & (self.hand[GATHER] > 0)
        return must

    def legal(self) -> Array:
        """By fight, seat and action."""
        held = self.hand > 0
        held[DUCK] &= ~self.must_gather
        legal: Array = np.moveaxis(held[self.table.cards], 0, -1)
        return legal

    def features(self, fight: Array, seat: Array) -> Array:
        """For each of these seats in these fights, a row of the network's inputs for each of its rivals."""
        table, hand, armed = self.table, self.hand, self.armed
        columns = [hand[DUCK] / 3, hand[GATHER], hand[SNOWBALL] / 2, hand[YELLOW], self.stunned, armed, hand[DUCK] > 0]
        columns += [self.must_gather, (HAND["ducks"] - hand[DUCK]) / max(1, self.round - 1)]
        columns += [self.last_card == DUCK, self.last_card == GATHER]
        columns += [(self.hits - self.hits.mean(axis=1, keepdims=True)) / 2]
        columns += [self.hits == self.hits.min(axis=1, keepdims=True)]
        players = np.stack(columns, axis=-1, dtype=np.float32)

        fight, rival, seat = fight[:, None], table.rivals[seat], seat[:, None]
        lead, pile = self.hits[fight, rival] - self.hits[fight, seat], self.pile[fight]
        columns = [np.tanh(lead / 3), np.sign(lead), 1 / (1 + lead**2 / 2), self.last_target[fight, rival] == seat]
        columns += [5 * table.hit[seat, rival, SNOWBALL, 0] - 3.5, 10 * table.window[seat, rival, SNOWBALL, 0]]
        columns += [np.minimum(pile, 9) / 3, np.minimum(pile, 2) / 2]
        whole_table = self.round / 5 - 1, self.round == 1, self.round % 2, 3 / rival.shape[1] - 1, table.odd_dice[0]
        pairs = np.stack(np.broadcast_arrays(*columns, *map(np.array, whole_table)), axis=-1, dtype=np.float32)
        theirs = players[fight, rival]
        parts = np.broadcast_arrays(players[fight, seat], theirs, theirs.mean(axis=1, keepdims=True))
        return np.concatenate([*parts, pairs], axis=-1)


def policy(outputs: Array, legal: Array) -> Array:
    """The probability of each action, from the network's outputs for each rival."""
    merits = np.hstack([outputs[..., [DUCK, GATHER]].mean(axis=1), outputs[..., SNOWBALL], outputs[..., YELLOW]])
    merits = np.where(legal, merits, -np.inf)
    weights = np.exp(merits - merits.max(axis=1, keepdims=True))
    shares: Array = weights / weights.sum(axis=1, keepdims=True)
    return shares


def pick(weights: Array, luck: Array) -> Array:
    """An action from each row of weights, for a `luck` from 0 up to 1."""
    cumulative = weights.cumsum(axis=-1)
    actions: Array = (cumulative <= luck[..., None] * cumulative[..., -1:]).sum(axis=-1)
    return actions


def draw(state: WinterWarState, seat: int, rng: Chance) -> tuple[Card | None, int]:
    """The card to play, and the seat to throw at if it is a snowball."""
    fights = Fights.of(state)
    outputs = trained()(fights.features(np.array([0]), np.array([seat]))[0])
    [action] = pick(policy(outputs[None], fights.legal()[:, seat]), np.array([rng.uniform()]))
    return CARDS[fights.table.cards[action]], int(fights.table.targets[seat, action])


@cache
def trained() -> Network:
    network = Network(*WIDTHS)
    network.parameters[:] = np.load(WEIGHTS)
    return network
