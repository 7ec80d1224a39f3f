"""A whole game of Triple Lyndig, hidden cards included."""

from msgspec import Struct

from gamenight.games.triple_lyndig.rink import FLAG_RADIUS, RADII, Disc
from gamenight.games.triple_lyndig.schema import (
    LyndigFlag,
    LyndigObstacle,
    LyndigOptions,
    LyndigPerformance,
    LyndigPlay,
    LyndigPuck,
    Phase,
)


class Cards(Struct, frozen=True):
    """One performer's deck, wherever its cards are. Only the pile's order matters: the next card comes first."""

    pile: tuple[str, ...]
    held: tuple[str, ...] = ()
    committed: tuple[str, ...] = ()
    discarded: tuple[str, ...] = ()


class LyndigState(Struct, frozen=True, omit_defaults=True):
    """`cards` and `pucks` are those of the team on the ice, the Skater's first."""

    options: LyndigOptions
    performances: tuple[LyndigPerformance, ...]
    current: int
    phase: Phase
    to_play: int
    cards: tuple[Cards, ...]
    pucks: tuple[LyndigPuck, ...] = ()
    flags: tuple[LyndigFlag, ...] = ()
    obstacles: tuple[LyndigObstacle, ...] = ()
    stands: int = 0
    played: tuple[LyndigPlay, ...] = ()

    @property
    def performance(self) -> LyndigPerformance:
        return self.performances[self.current]

    @property
    def team(self) -> tuple[int, ...]:
        return self.performances[self.current].team

    @property
    def performer(self) -> int:
        """0 if the Skater is to play, 1 if the Partner is."""
        return self.team.index(self.to_play)

    @property
    def seats(self) -> int:
        return sum(len(performance.team) for performance in self.performances if performance.program == 1)

    @property
    def flags_left(self) -> int:
        return self.performance.flags - len(self.flags)

    def on_the_ice(self, but: LyndigPuck | None = None) -> list[Disc]:
        return [
            *((puck.x, puck.y, RADII["puck"]) for puck in self.pucks if puck is not but),
            *((obstacle.x, obstacle.y, RADII[obstacle.kind]) for obstacle in self.obstacles),
            *((flag.hole.x, flag.hole.y, FLAG_RADIUS) for flag in self.flags if flag.hole),
        ]
