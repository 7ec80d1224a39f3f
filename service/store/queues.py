"""The due index: all pending background work, in one queue for each kind.

A queue is a sorted set of owners and, for each owner, a sorted set of ids by when they are due. Workers serve owners in
turn, so that nobody's backlog holds up anybody else. Taking an id only leases it: it falls due again unless the
commit that does the work removes it.
"""

from typing import Literal

from msgspec import Struct

from service.domain.game import Now
from service.settings import Settings


class WorkQueue(Struct, frozen=True):
    name: str
    """Also the name of its RQ queue."""
    scale: Literal["wall", "uptime"]
    """Which of `Now`'s times its entries are in."""
    batch: int
    """The most entries that a worker leases at once."""
    lease_seconds: int = 5
    keeps_listener: bool = False
    """A player is waiting for this work, so its job stays a while to listen for more."""
    runs_when_full: bool = False
    """This work frees space, or must be done before other work can, so it goes on in a store at its `maxmemory`."""

    @property
    def channel(self) -> str:
        """The pub/sub channel on which a listening job is told of new work."""
        return f"gn:bell:{self.name}"

    @property
    def enqueued_key(self) -> str:
        """The key that exists while a job for this queue is waiting to start."""
        return f"gn:bell:{self.name}"

    def time_of(self, now: Now) -> int:
        return now.uptime if self.scale == "uptime" else now.wall

    def key(self, owner: str | None = None) -> str:
        return f"gn:due:{self.name}" if owner is None else f"gn:due:{self.name}:{owner}"


CLOCKS = WorkQueue("clocks", "uptime", 50)
IDLE = WorkQueue("idle", "uptime", 100)
"""Scored by a game's last known activity, and due once that is `idle_seconds` ago."""
BOTS = WorkQueue("bots", "wall", 50, keeps_listener=True)
SEARCH = WorkQueue("search", "wall", 1, keeps_listener=True)
EXHIBITIONS = WorkQueue("exhibitions", "wall", 10)
"""Games between house bots alone, and slow house bots' turns in ladders: moves for which nobody is waiting."""
RESULTS = WorkQueue("results", "wall", 200, lease_seconds=10, runs_when_full=True)
"""Ended games that are rated or belong to a tournament, with the owner "". Their handler removes them."""
TOURNAMENTS = WorkQueue("tournaments", "wall", 1, lease_seconds=15)
PAIRINGS = WorkQueue("pairings", "wall", 1, lease_seconds=60)
"""Tournaments whose next round may be slow to pair. They have a worker of their own, so that they hold up no result."""
STANDINGS = WorkQueue("standings", "wall", 1, lease_seconds=15, runs_when_full=True)
"""Big tournaments whose standings a reader is waiting for."""
ENDED_TOURNAMENTS = WorkQueue("ended_tournaments", "wall", 1, lease_seconds=15, runs_when_full=True)
"""Tournaments to move to the archive, or to finish deleting."""
LADDER_RESULTS = WorkQueue("ladder_results", "wall", 200, lease_seconds=10, runs_when_full=True)
"""Ended games that their ladders have yet to count."""
LADDERS = WorkQueue("ladders", "wall", 1, lease_seconds=10)
"""Ladders whose ratings are to be fitted, and whose next games are to be dealt."""
LADDER_VERSIONS = WorkQueue("ladder_versions", "wall", 20)
"""Bots whose current version has changed, and is to take its place on their ladders."""
LADDER_BOTS = WorkQueue("ladder_bots", "wall", 50, keeps_listener=True)
"""Quick house bots' turns in ladders' games, kept apart so that they delay no other game."""
COMPETITIONS = WorkQueue("competitions", "wall", 1, lease_seconds=10)
"""Competitions with a step to take: a deadline has come, an entrant has changed, or a stage's part has ended."""
RATINGS = WorkQueue("ratings", "wall", 1, lease_seconds=15, runs_when_full=True)
"""Rulesets whose ratings are to be worked out again, or whose histories are to move to the archive."""
RENAMINGS = WorkQueue("renamings", "wall", 1, lease_seconds=15)
"""Players who were renamed or deleted, and whose old name is still in games, tournaments or clubs."""
RETENTION = WorkQueue("retention", "wall", 200, runs_when_full=True)
"""Scored by when a game ended, and due once that is `retention_days` ago."""
ARCHIVE = WorkQueue("archive", "wall", 100, lease_seconds=15, runs_when_full=True)
"""Ended games, scored by their last change, and due once that is `archive_after_seconds` ago."""
ARCHIVE_RETENTION = WorkQueue("archive-retention", "wall", 1, lease_seconds=15, runs_when_full=True)
"""Its one entry is scored by the end of the archive's oldest game, and is due once that is `retention_days` ago."""
WHOLE_ARCHIVE = "archive"
BUILDS = WorkQueue("builds", "wall", 1)
"""Versions to build. The builder renews its lease."""
TRIALS = WorkQueue("trials", "wall", 10)
"""Trial games that have ended."""
HOSTING = WorkQueue("hosting", "wall", 1)
"""Games with hosted seats. They need no RQ job: see `hosting/turns.py`."""
LADDER_HOSTING = WorkQueue("ladder-hosting", "wall", 1)
"""The same for ladders' games, whose processes give way to all others."""
BOT_LOGS = WorkQueue("bot-logs", "wall", 100, lease_seconds=15, runs_when_full=True)
"""Ended games whose bots' logs are to move to the archive. They fall due as in `ARCHIVE`."""
ANNOUNCEMENTS = WorkQueue("announcements", "wall", 100, lease_seconds=10)
"""What has happened in clubs and contests, to be copied to the webhooks that want it."""
WEBHOOKS = WorkQueue("webhooks", "wall", 20, lease_seconds=20)
"""Webhooks that have messages to deliver, by their makers."""

ALL = tuple(value for value in list(globals().values()) if isinstance(value, WorkQueue))
"""Every queue that is defined above."""

_FOR_EVER = 2**52
_MOVE_IN_FLIGHT_MILLISECONDS = 250
"""Workers call time this long after a deadline, so that a move which arrived in time is committed first."""


def named(name: str) -> WorkQueue:
    return next(queue for queue in ALL if queue.name == name)


def age(queue: WorkQueue, settings: Settings) -> int:
    """How long after its score an entry of this queue is due, in milliseconds."""
    if queue in (ARCHIVE, BOT_LOGS):
        return round(settings.archive_after_seconds * 1000)
    if queue in (RETENTION, ARCHIVE_RETENTION):
        return round(settings.retention_days * 86_400_000) if settings.retention_days else _FOR_EVER
    if queue == CLOCKS:
        return _MOVE_IN_FLIGHT_MILLISECONDS
    return round(settings.idle_seconds * 1000) if queue == IDLE else 0
