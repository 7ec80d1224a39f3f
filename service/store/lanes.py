"""The due index: the truth about pending work.

A lane is a sorted set of owners and, for each owner, a sorted set of ids by when they are due. Workers serve owners in
turn, so that nobody's backlog holds up anybody else. Taking an id only leases it: it falls due again unless the
commit that does the work removes it.
"""

from typing import Literal

from msgspec import Struct


class Lane(Struct, frozen=True):
    name: str
    """Also the name of its RQ queue."""
    scale: Literal["wall", "uptime"]
    """Which of `Now`'s times its entries are in."""
    batch: int
    lease_seconds: int = 5

    def key(self, owner: str | None = None) -> str:
        return f"gn:due:{self.name}" if owner is None else f"gn:due:{self.name}:{owner}"


CLOCKS = Lane("clocks", "uptime", 50)
IDLE = Lane("idle", "uptime", 100)
"""Scored by a game's last known activity, and due once that is `idle_seconds` ago."""
BOTS = Lane("bots", "wall", 50)
SEARCH = Lane("search", "wall", 1)
EXHIBITIONS = Lane("exhibitions", "wall", 10)
"""Games between house bots alone, for whose moves nobody is waiting."""
RESULTS = Lane("results", "wall", 200, lease_seconds=10)
"""Ended games that are rated or belong to a tournament, with the owner "". Their handler removes them."""
TOURNAMENTS = Lane("tournaments", "wall", 1, lease_seconds=15)
