"""A whole table of Competitive Figure Skating. Its only secret is `teams`."""

from msgspec import Struct

from gamenight.games.figure_skating.marks import miss_points, points_in
from gamenight.games.figure_skating.rink import SHAPES
from gamenight.games.figure_skating.schema import (
    Colour,
    Nationality,
    Phase,
    SkatingBlock,
    SkatingOptions,
    SkatingPerformance,
)
from gamenight.games.figure_skating.stacks import measured
from gamenight.kit import without

NATIONALITIES: tuple[Nationality, ...] = ("russian", "american", "other")
ROUNDS = 2
BARE_BLOCKS = tuple(measured(block, None) for block in range(len(SHAPES)))


class SkatingState(Struct, frozen=True, omit_defaults=True):
    options: SkatingOptions
    phase: Phase
    unplayed: tuple[tuple[Nationality, ...], ...]
    """Each seat's cards that have not been played, including one that was set aside."""
    order: tuple[int, ...]
    teams: tuple[Nationality, ...] = ()
    performances: tuple[SkatingPerformance, ...] = ()
    cards: tuple[Nationality, ...] = ()
    time_left: int = 0
    loose_dice: tuple[Colour, ...] = ()
    blocks: tuple[SkatingBlock, ...] = BARE_BLOCKS
    to_toss: tuple[int, ...] = ()
    removed_dice: int = 0
    missed: tuple[int, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.order)

    @property
    def round(self) -> int:
        return min(ROUNDS, 1 + len(self.performances) // self.seats)

    @property
    def performer(self) -> int:
        return self.order[-1 if self.phase == "over" else len(self.performances) % self.seats]

    def hand(self, seat: int) -> tuple[Nationality, ...]:
        return without(self.unplayed[seat], self.teams[seat]) if self.teams else self.unplayed[seat]

    def totals(self) -> tuple[int, ...]:
        misses = miss_points(self.seats, self.performer, self.missed)
        return tuple(map(sum, zip(misses, *map(points_in, self.performances), strict=True)))

    def excess(self, seat: int) -> int:
        return sum(performance.excess for performance in self.performances if performance.performer == seat)

    def nation_totals(self) -> dict[Nationality, int]:
        """Each nation's points. A seat's points in a performance go to the nationality of the card that it played."""
        totals = dict.fromkeys(NATIONALITIES, 0)
        scored = [(performance.cards, points_in(performance)) for performance in self.performances]
        for cards, points in (*scored, (self.cards, miss_points(self.seats, self.performer, self.missed))):
            for seat, card in enumerate(cards):
                totals[card] += points[seat]
        return totals
