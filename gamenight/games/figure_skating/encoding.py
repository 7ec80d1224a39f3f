"""Figure Skating's actions. A toss is one action, since its aim is among its continuous fields."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import product
from typing import get_args

from gamenight.games.figure_skating.rink import SHAPES
from gamenight.games.figure_skating.schema import (
    Colour,
    Nationality,
    Phase,
    SkatingMove,
    SkatingReveal,
    SkatingSetAside,
    SkatingStack,
    SkatingStandBlock,
    SkatingView,
)
from gamenight.kit import Encoding, one_hot

NATIONS, COLOURS, SPOTS = get_args(Nationality), get_args(Colour), range(16)


class Encoder(Encoding[SkatingView, SkatingMove]):
    def actions(self) -> Iterable[Hashable]:
        blocks = range(len(self.first.blocks))
        yield from product(("set_aside", "reveal"), NATIONS)
        yield from product(["stand_block"], blocks, SPOTS)
        yield from product(["stack"], blocks, COLOURS)
        yield from product(("end_routine", "toss", "keep_die"))

    def key(self, move: SkatingMove, view: SkatingView) -> Hashable:
        match move:
            case SkatingSetAside() | SkatingReveal():
                return move.type_, move.card
            case SkatingStandBlock():
                return move.type_, move.block, move.spot
            case SkatingStack():
                return move.type_, move.block, move.colour
        return (move.type_,)

    def features(self, view: SkatingView) -> Iterator[float]:
        yield from one_hot(view.phase, get_args(Phase))
        yield from (view.round - 1, view.time_left / 60_000, view.worth / 60, view.removed_dice / 24)
        yield from (view.hand.count(nation) / 4 for nation in NATIONS)
        yield from (sum(of.total for of in view.nations if of.nationality == nation) / 200 for nation in NATIONS)
        yield from (view.loose_dice.count(colour) / 6 for colour in COLOURS)
        for seat in self.around(view):
            yield from (view.totals[seat] / 200, view.order.index(seat) / self.seats)
            yield from (seat == view.performer, seat in view.to_toss, seat in view.missed)
            yield from (view.unplayed[seat].count(nation) / 4 for nation in NATIONS)
            yield from one_hot(view.cards[seat] if view.cards else None, NATIONS)
            yield from one_hot(view.teams[seat] if view.teams else None, NATIONS)
        for block in view.blocks:
            window, colours = block.window, [die.colour for die in block.dice]
            yield from one_hot(block.spot, SPOTS)
            yield from (colours.count(colour) / 6 for colour in COLOURS)
            yield from one_hot(colours[-1] if colours else None, COLOURS)
            yield from (block.worth / 60, block.lean / 100)
            yield from (edge / 100 for edge in (window.min_x, window.max_x, window.min_y, window.max_y))
            if block.shape:
                yield from (block.shape.width / 50, block.shape.sway / SHAPES[block.id].sway - 1)
