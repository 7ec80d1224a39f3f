"""Tables: which sizes a game allows, how a field is divided among them, and who sits where."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from msgspec import Struct

from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Options, Sides
from service.domain.errors import Invalid


class Tables(Struct, frozen=True):
    """The seats of each side, for each number of entrants that may share a table. The numbers have no gaps."""

    layouts: dict[int, Sides]

    @property
    def smallest(self) -> int:
        return min(self.layouts)

    @property
    def largest(self) -> int:
        return max(self.layouts)

    @property
    def team_size(self) -> int:
        return len(self.layouts[self.largest][0])

    def sizes(self, entrants: int) -> list[int]:
        """As few tables as seat the most entrants, as equal as can be. Those left over have a bye."""
        count = ceil(entrants / self.largest)
        if count * self.smallest > entrants:
            return [self.largest] * (count - 1)
        size, larger = divmod(entrants, count)
        return [size + 1] * larger + [size] * (count - larger)

    def sides(self, entrants: int, game: int) -> Sides:
        """The seats of each entrant in this game of a match.

        Everybody moves up one place from game to game, and teammates change over after each full circle.
        """
        layout = self.layouts[entrants]
        shift = game // entrants % self.team_size
        sides = (layout[(place - game) % entrants] for place in range(entrants))
        return tuple(side[shift:] + side[:shift] for side in sides)


def possible_tables(rules: AnyRuleset, options: Options, wanted: int | None) -> Tables:
    """The table of `wanted` entrants, by default the smallest, and the smaller ones that can take an odd field."""
    layouts: dict[int, Sides] = {}
    objections: list[Invalid] = []
    for seats in range(max(2, rules.min_seats), rules.max_seats + 1):
        try:
            rules.check_setup(seats, options)
        except Invalid as objection:
            objections.append(objection)
            continue
        sides = rules.planned_sides(seats, options)
        if sides is None:
            raise Invalid("options", "These options draw the teams by chance, but an entrant has to be one side.")
        if len(sides) > 1 and len({len(side) for side in sides}) == 1:
            layouts.setdefault(len(sides), sides)
    if not layouts:
        faults = (objection for objection in objections if objection.field != "seats")
        raise next(faults, Invalid("options", f"With these options {rules.title} has no rival sides of equal size."))
    largest = min(layouts) if wanted is None else wanted
    if largest not in layouts:
        choice = f"{min(layouts)} to {max(layouts)}" if len(layouts) > 1 else min(layouts)
        raise Invalid("entrants_per_table", f"With these options {rules.title} takes {choice}, not {largest}.")
    smallest = largest
    while smallest - 1 in layouts and len(layouts[smallest - 1][0]) == len(layouts[largest][0]):
        smallest -= 1
    return Tables({size: layouts[size] for size in range(smallest, largest + 1)})


def default_options(rules: AnyRuleset, wanted: int | None) -> dict[str, Any]:
    """The contest table's options, unless they rule out a table of `wanted` entrants, as fixed teams may."""
    options = dict(rules.contest_options)
    try:
        possible_tables(rules, rules.parse_options(options), wanted)
    except Invalid:
        return {}
    return options


def cut(entrants: Sequence[str], sizes: Sequence[int]) -> list[list[str]]:
    """Fill tables of these sizes in order."""
    queue = iter(entrants)
    return [[next(queue) for _ in range(size)] for size in sizes]
