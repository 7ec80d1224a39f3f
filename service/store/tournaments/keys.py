"""Where a tournament is kept. Each part is the key `gn:tournament:<id>:<part>`.

    head       a hash: the `record`, the `rev` that guards every part, and the fields named below
    entrants   a hash, by id
    matches    a hash, by id
    current    a hash of the matches that are not settled, so that a step's cost does not grow with the games played
    index      a sorted set that finds the matches of a round or of an entrant
    plan       rounds that were worked out ahead
    events     a list; `audit` is another, of those that somebody caused
    standings  a list of lines, best first. Only big tournaments have it.

Once a tournament has ended, its matches, index, events and standings move to the archive. Anything that is written
after that, such as a correction, goes to Redis again and takes precedence until it has moved too.
"""

from typing import Literal

from service.domain.tournaments.model import Match

Log = Literal["events", "audit"]

LOGS: tuple[Log, ...] = ("events", "audit")
PARTS = ("head", "entrants", "matches", "current", "index", "plan", "standings", *LOGS)

INDEXED = "indexed"
"""Set if every match is in the index. Release 1 kept no index, so its matches are searched one by one."""
ARCHIVED = "archived"
"""Set once the index has moved to the archive."""
STANDINGS_VERSION = "standings_version"
"""The tournament's version that the stored standings are up to date with."""
DELETED = "deleted"
"""Holds the record in place of `record` while the tournament is being deleted."""
DELETED_MATCHES = "deleted_matches"
"""How many matches have had their games deleted."""


def key(id: str, part: str = "head") -> str:
    return f"gn:tournament:{id}:{part}"


def archived_count(log: Log) -> str:
    """The head's field that says how many of a log's first entries have moved to the archive."""
    return f"archived_{log}"


def list_key(scope: str) -> str:
    """The ids of the tournaments that have a status, that a club holds, or in which a player has a part."""
    return f"gn:tournaments:{scope}"


def status_scope(status: str, private: bool) -> str:
    return f"private:{status}" if private else status


def unfinished_key(organiser: str) -> str:
    return f"gn:organising:{organiser}"


def budget_key(organiser: str) -> str:
    """A hash: the `games` that the organiser's tournaments have reserved, and a `rev`."""
    return f"gn:budget:{organiser}"


def standings_topic(id: str) -> str:
    """Woken when new standings are stored. The tournament's id is the topic for its events."""
    return f"{id}:standings"


def round_label(round: int) -> str:
    return f"r{round}"


def labels_of(match: Match) -> list[str]:
    """What the index finds a match by: its round, and the id of each of its entrants."""
    return [round_label(match.round), *match.entrants]


def index_entry(label: str, number: int) -> str:
    """Entries sort by their label, and then by the match's number."""
    return f"{label}:{number:010}"
