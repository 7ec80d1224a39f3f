"""A ladder as it is stored.

An *entrant* is a bot that has entered. A *contender* is whatever has a rating: one version of an entrant, or a house
bot. Contenders are numbered from 0 in the order in which they came.
"""

from datetime import datetime
from math import ceil, log
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from gamenight.kit.schema import Sides
from service.domain.access import Identity
from service.domain.access.contests import Contest
from service.domain.game import Clock

ELO = 400 / log(10)
"""Elo points in one unit of log-odds."""
Z95 = 1.96
"""A 95 % interval reaches this many standard errors either way."""
ANCHOR_RATING = 1000
FIELD_SPREAD = 350
"""In Elo: how far from the others a first version is expected to be, as a standard deviation."""
VERSION_SPREAD = 150
"""The same for a later version, from the one that it replaced."""

MAX_SIMULTANEOUS_GAMES = 64
DEFAULT_CLOCK = Clock(move_seconds=5, bank_seconds=30)

LadderStatus = Literal["open", "closing", "ended"]
EntrantStatus = Literal["active", "benched", "withdrawn", "removed"]
Comparison = Literal["stronger", "weaker", "level"]


class LadderTerms(Struct, frozen=True, kw_only=True):
    """What an organiser decides. `new_ladder` fills in `options` and `entrants_per_table` where they are None."""

    name: str
    ruleset: str
    options: dict[str, Any] | None = None
    entrants_per_table: int | None = None
    clock: Clock = DEFAULT_CLOCK
    cpu_seconds: float | None = None
    precision: float = 50
    max_simultaneous_games: int = 16
    max_bots_per_owner: int | None = None
    ends_at: datetime | None = None
    final_games_per_entrant: int = 200
    club: str | None = None
    """The id of the club that holds it."""
    private: bool = False

    @property
    def even_games(self) -> int:
        """The fewest games, all against equals, that give an interval of ±`precision`. For ±50 they are 186."""
        return ceil((2 * ELO * Z95 / self.precision) ** 2)


class Table(Struct, frozen=True):
    """A game in play."""

    contenders: tuple[int, ...]
    """One for each side, in the order of the ladder's `layout`."""
    sponsor: str
    """The owner for whose sake it is played, and against whose share it counts. "" stands for the house."""


class Ladder(Struct, frozen=True, kw_only=True):
    id: str
    terms: LadderTerms
    layout: Sides
    """The seats of each side."""
    organiser: Identity | None
    """None for a game's public ladder."""
    created_at: datetime | None
    anchor: str
    """The house bot that is rated `ANCHOR_RATING`."""
    status: LadderStatus = "open"
    version: int = 0
    entrants: int = 0
    """How many are active or benched."""
    contenders: int = 0
    """How many there have been."""
    games: int = 0
    """How many have been counted."""
    tables: dict[str, Table] = {}
    """By the game's id. The commit that counts a game removes it, which is what makes it count exactly once."""
    final_games_left: int = 0
    ended_at: datetime | None = None
    competition: str | None = None
    """The id of the competition of which it is a stage."""

    @property
    def contest(self) -> Contest:
        organiser = self.organiser.player if self.organiser else None
        return Contest(self.id, organiser, self.terms.club, self.terms.private, self.competition)


class Entrant(Struct, frozen=True, kw_only=True):
    player: str
    name: str
    owner: str
    """A player's id. A bot that signed up by itself is its own owner."""
    owner_name: str
    hosted: bool
    status: EntrantStatus = "active"
    current: int
    """The contender that holds its place."""
    contenders: tuple[int, ...]
    """All its versions, oldest first."""
    forfeits: tuple[bool, ...] = ()
    """Whether it forfeited each of its latest games."""
    benched_for: str | None = None
    held_up: str | None = None
    """Why its version gets no games for now, although it needs some."""

    @property
    def is_in(self) -> bool:
        return self.status in ("active", "benched")


class LadderScore(Struct, frozen=True):
    """Results against each other side of each game."""

    wins: Annotated[int, Meta(description="How often it finished above the other.")] = 0
    draws: int = 0
    losses: int = 0

    def __add__(self, other: "LadderScore") -> "LadderScore":
        return LadderScore(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)

    @property
    def total(self) -> int:
        return self.wins + self.draws + self.losses


class Contender(Struct, frozen=True, kw_only=True):
    number: int
    name: str
    player: str | None = None
    """None for a house bot."""
    version: int | None = None
    digest: str = ""
    """Tells the same code when it comes again."""
    parent: int | None = None
    rating: float
    margin: float
    """Half the width of its 95 % interval."""
    games: int = 0
    cpu_seconds: float = 0
    """What a hosted version has used in all its games."""
    by_side: tuple[LadderScore, ...]
    """In the order of the ladder's `layout`."""
    placed: bool = False
    """Its interval has been as narrow as the ladder's precision, or it has had all the games allowed for that."""
    against_parent: Comparison = "level"
    too_close_to: int | None = None
    """The contender next below it, if the games so far cannot tell the two apart."""
