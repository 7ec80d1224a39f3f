"""A whole table of Tobacconist Tobogganists."""

from msgspec import Struct

from gamenight.games.tobogganists.mountain import Mountain
from gamenight.games.tobogganists.schema import Phase, TobogganOptions, TobogganRun


class TobogganState(Struct, frozen=True):
    seats: int
    options: TobogganOptions
    mountain: Mountain
    runs: tuple[TobogganRun, ...] = ()
    phase: Phase = "push"

    @property
    def turns_done(self) -> int:
        """The number of finished turns. A seat's turn lasts until it has placed what its run earned."""
        return len(self.runs) - (self.phase != "push")

    @property
    def to_play(self) -> int:
        return self.turns_done % self.seats

    def totals(self) -> tuple[int, ...]:
        return tuple([sum([run.points for run in self.runs[seat :: self.seats]]) for seat in range(self.seats)])
