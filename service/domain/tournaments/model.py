"""A tournament as it is stored: a small record of its own (the head), its entrants, its matches and its events."""

from collections.abc import Iterable
from datetime import datetime
from math import inf
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from gamenight.kit.schema import Time
from service.domain.access import Identity
from service.domain.access.contests import Contest
from service.domain.game import Hosted
from service.domain.tournaments.seating import Tables
from service.domain.tournaments.terms import TournamentTerms

TournamentStatus = Literal["scheduled", "running", "paused", "finished", "cancelled"]
EntrantStatus = Literal["invited", "active", "withdrawn", "dropped"]
Bracket = Literal["winners", "losers", "final"]
DecidedBy = Literal["play", "bye", "forfeit", "seed", "organiser"]

Round = list[tuple[str, ...]]
"""The entrants of each table in seat order. One alone has a bye."""


class Tournament(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    terms: TournamentTerms
    tables: Tables
    lowest_wins: bool
    secret: bytes
    """Every game's seed is derived from this, which is never revealed."""
    organiser: Identity
    created_at: datetime
    started_at: datetime | None = None
    ended_at: datetime | None = None
    status: TournamentStatus = "scheduled"
    start_refused: bool = False
    """It could not start at `starts_at`, and waits for the organiser."""
    version: int = 0
    round: int = 0
    """The last round that has been paired."""
    rounds: int | None = None
    next_round_at: datetime | None = None
    """Set once the current round is over."""
    entrants: int = 0
    """How many are active."""
    matches: int = 0
    matches_finished: int = 0
    games: int = 0
    games_finished: int = 0
    budgeted_games: int = 0
    """What it takes of its organiser's budget."""
    competition: str | None = None
    """The id of the competition of which it is a stage."""

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def contest(self) -> Contest:
        return Contest(self.id, self.organiser.player, self.terms.club, self.terms.private, self.competition)


class Member(Struct, frozen=True, omit_defaults=True):
    """A player, a house bot, or a new name whose place waits for the holder of a claim code."""

    name: str
    player: str | None = None
    house: str | None = None
    guest: bool = False
    accepted: bool = False
    claim: str | None = None
    """What the claim code is derived from, until it is used. Release 1 kept the code's hash here."""
    listed_as: str | None = None
    """The name on the roster, once the place has been claimed."""
    owner: str | None = None
    """If the player is a bot: its owner's id."""
    version: int | None = None
    """The version that its owner entered, instead of whichever is current at the start."""
    hosted: Hosted | None = None
    """From the start on: the version that plays all its games."""
    label: str | None = None
    used_claim: str | None = None
    """The `claim` that was used, so that a second try can be explained."""
    external_id: str | None = None
    """Such as a student number. Only organisers see it, and `email`."""
    email: str | None = None

    @property
    def listed_name(self) -> str | None:
        """The name that an organiser gave for a claim code. None for an account that was named, or that joined."""
        return self.name if self.claim else self.listed_as


class Entrant(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    members: tuple[Member, ...]
    """One for each seat of a side, or one who fills them all."""
    status: EntrantStatus
    seed: int | None = None
    removed: bool = False
    """Withdrawn by the organiser, who alone can undo that."""
    in_starting_field: bool = field(default=False, name="drawn")
    """It has been active at or after the start, or has a match. So its name and players are tied to its results."""
    withdrawals: int = 0
    """How many times its own members have withdrawn it."""
    struck_out: bool = False
    """It left a round robin before half-way, so its results count for nobody."""

    @property
    def players(self) -> list[str]:
        return [member.player for member in self.members if member.player]

    def has(self, player: str | None) -> bool:
        return player is not None and any(member.player == player for member in self.members)


class GameResult(Struct, frozen=True, array_like=True, gc=False):
    """One game of a match, in the order of the match's entrants."""

    ranks: tuple[int, ...]
    scores: tuple[float, ...] | None
    """None if the game was cut short."""
    timed_out: tuple[bool, ...]


class MatchResult(Struct, frozen=True, gc=False):
    """How a match came out, in the order of its entrants."""

    ranks: tuple[int, ...]
    game_points: tuple[float, ...]
    scores: tuple[float, ...]
    forfeited: tuple[bool, ...]
    decided_by: DecidedBy


class Match(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """The games of one table in one round. `gc=False` spares the garbage collector the thousands that are read."""

    id: str
    round: int
    position: int
    entrants: tuple[str, ...]
    bracket: Bracket | None = None
    advancing: int = 0
    """How many go through, in a knockout."""
    deal: int = 0
    """Matches that were paired together have the same number, and under `same_deals` the same seeds."""
    starts_at: datetime | None = None
    games: tuple[str, ...] = ()
    results: tuple[GameResult | None, ...] = ()
    """For each of `games`; None while it is being played."""
    revealed: int = 0
    """Under `same_deals`, how many of `games` are no longer hidden."""
    absent: tuple[str, ...] = ()
    """Entrants who had withdrawn before it ended."""
    result: MatchResult | None = None

    @property
    def running(self) -> list[str]:
        return [game for game, result in zip(self.games, self.results, strict=True) if result is None]


class RoundPlan(Struct, frozen=True):
    """Rounds worked out ahead for this field: a round robin's schedule, or rounds that end a Swiss with no rematch."""

    field: list[str]
    first_round: int
    rounds: list[Round]


class TournamentEvent(Struct, frozen=True, kw_only=True):
    """Something that happened in a tournament. Those with a `by` make up the audit log."""

    id: Annotated[int, Meta(description="1, 2, 3 and so on.")]
    type: Annotated[str, Meta(description="Such as `round_paired` or `result_corrected`; the guide lists them.")]
    at: Time
    text: Annotated[str, Meta(description="What happened, in a sentence.")]
    by: Annotated[str | None, Meta(description="Who did it; null for what the tournament did by itself.")] = None
    round: int | None = None
    match: Annotated[str | None, Meta(description="The id of the match that it is about.")] = None
    entrant: Annotated[str | None, Meta(description="The id of the entrant that it is about.")] = None
    games: Annotated[tuple[str, ...], Meta(description="The ids of the games that have started.")] = ()


def number_of(id: str) -> int:
    """Entrants are `e1`, `e2` and so on, and matches `m1`, `m2`, in the order in which they were made."""
    return int(id[1:])


def seed_order(entrants: Iterable[Entrant]) -> list[Entrant]:
    """Best seed first. Those with no seed follow, in order of entry."""
    return sorted(entrants, key=lambda entrant: (entrant.seed or inf, number_of(entrant.id)))
