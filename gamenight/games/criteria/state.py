"""A whole table of Criteria, hidden cards included. Cards are ids into the pack."""

from functools import cached_property

from msgspec import Struct

from gamenight.games.criteria.deck import Pack, pack_of
from gamenight.games.criteria.schema import CriteriaOptions, Phase


class TableSetup(Struct, frozen=True, dict=True):
    """What stays the same through a game."""

    seats: int
    options: CriteriaOptions

    @cached_property
    def pack(self) -> Pack:
        copies = self.options.copies or (2 if self.seats >= 5 else 1)
        return pack_of(self.options.deck, copies, self.options.blanks)


class CriteriaState(Struct, frozen=True, omit_defaults=True, gc=False):
    terms: TableSetup
    hands: tuple[tuple[int, ...], ...]
    pile: tuple[int, ...]
    """The next card to be drawn comes first."""
    rounds_won: tuple[int, ...]
    tiebreak_rounds_won: tuple[int, ...]
    committee_rounds_won: int = 0
    table: tuple[int, ...] = ()
    discarded: tuple[int, ...] = ()
    to_play: int = 0
    leader: int = 0
    """Who played the last card, or who leads an empty table."""
    must_play: bool = False
    phase: Phase = "main"
