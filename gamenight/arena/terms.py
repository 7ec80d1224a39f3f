"""What an arena plays: at which table, and which bots meet there."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from math import comb

from msgspec import Struct

from gamenight.arena.bots import Bot
from gamenight.arena.runner import TimeLimits
from gamenight.engine import to_json
from gamenight.kit.chance import Chance
from gamenight.kit.errors import Invalid
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Options, Sides
from service.domain.games import RULESETS, find_ruleset

MOST_GROUPS = 5000
MOST_AT_ONE_TABLE = 26
"""The games of one deal are named by letters."""

Group = tuple[int, ...]
"""The bots that share a table, by their places in `ContestTerms.bots`, in rising order."""


class Table(Struct, frozen=True):
    """A game, with seats and options that its rules accept."""

    ruleset: str
    seats: int
    options: Options

    @property
    def rules(self) -> AnyRuleset:
        return RULESETS[self.ruleset]

    def sides(self, seed: bytes = bytes(32)) -> Sides:
        """The teams in the deal with this seed."""
        rules = self.rules
        planned = rules.planned_sides(self.seats, self.options)
        return planned or rules.sides(rules.setup(self.seats, self.options, Chance(seed)))


def find_table(ruleset: str, seats: int | None = None, options: object = None, *, contest: bool = False) -> Table:
    """The game's usual table or its contest table, changed by whatever `seats` and `options` name. Raises `Invalid`."""
    rules = find_ruleset(ruleset)
    count, given = rules.usual_seats, {} if options is None else to_json(options)
    if contest and isinstance(given, dict):
        count, given = rules.contest_seats or count, {**rules.contest_options, **given}
    table = Table(rules.id, count if seats is None else seats, rules.parse_options(given))
    rules.check_setup(table.seats, table.options)
    return table


def enlarged(table: Table, sides: int) -> Table:
    """The table with as few seats added as give it this many sides, or else with as many as the game allows."""
    for seats in range(table.seats + 1, table.rules.max_seats + 1):
        if len(table.sides()) >= sides:
            break
        with suppress(Invalid):
            table.rules.check_setup(seats, table.options)
            table = Table(table.ruleset, seats, table.options)
    return table


def make_groups(table: Table, bots: int, *, mixed: bool, gauntlet: bool) -> Sequence[Group]:
    """Every pair, or with `mixed` every choice of as many bots as the table holds. Raises `Invalid`."""
    size = 2
    if mixed and bots > 2:
        size = min(bots, len(table.sides()), MOST_AT_ONE_TABLE)
        if size < 3:
            raise Invalid("mixed", f"It needs three sides or more, and {table.seats} seats make {size}. Add seats.")
    count = comb(bots - 1, size - 1) if gauntlet else comb(bots, size)
    if count > MOST_GROUPS:
        raise Invalid("bots", f"These would make {count:,} different tables, and the limit is {MOST_GROUPS:,}.")
    if gauntlet:
        return [(0, *rivals) for rivals in combinations(range(1, bots), size - 1)]
    return list(combinations(range(bots), size))


class ContestTerms(Struct, frozen=True):
    """What is played, and by whom."""

    table: Table
    bots: Sequence[Bot]
    groups: Sequence[Group]
    """Each plays every deal. All are of one size."""
    seed: str
    limits: TimeLimits = TimeLimits()
    keep_losses: bool = False
    """Whether a game that the first bot lost comes back with its replay."""
