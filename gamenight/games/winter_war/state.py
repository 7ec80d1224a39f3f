"""A whole table of Winter War. Its only secrets are the hidden alliances."""

from msgspec import Struct

from gamenight.games.winter_war.schema import (
    Phase,
    WinterWarAlliance,
    WinterWarDie,
    WinterWarHit,
    WinterWarOptions,
    WinterWarPlay,
    WinterWarPlayer,
    WinterWarThrow,
)


class WinterWarState(Struct, frozen=True, omit_defaults=True):
    options: WinterWarOptions
    players: tuple[WinterWarPlayer, ...]
    phase: Phase = "choose"
    round: int = 1
    discarded_snowballs: int = 0
    alliances: tuple[WinterWarAlliance, ...] = ()
    plays: tuple[WinterWarPlay, ...] = ()
    throws: tuple[WinterWarThrow, ...] = ()
    gatherers: tuple[int, ...] = ()
    """The seats that have yet to gather in this round. The first is the one whose dice are in the circle."""
    dice: tuple[WinterWarDie, ...] = ()
    tally: tuple[WinterWarHit, ...] = ()
    buddy: int | None = None

    def seats_from(self, first: int) -> list[int]:
        """Every seat, in seat order from this one."""
        seats = len(self.players)
        return [(first + step) % seats for step in range(seats)]
