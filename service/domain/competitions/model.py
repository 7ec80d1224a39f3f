"""A competition as it is stored: a small record of its own, its entrants, the state of each stage, and its events.

A *part* is one tournament or ladder of a stage. A stage in groups has one for each group.
"""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.domain.access import Identity
from service.domain.access.contests import Contest
from service.domain.competitions.terms import CompetitionDefinition

CompetitionStatus = Literal["scheduled", "running", "finished", "cancelled"]
StageStatus = Literal["waiting", "play_off", "running", "provisional", "confirmed"]
EntrantStatus = Literal["invited", "active", "withdrawn"]


class Competition(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    definition: CompetitionDefinition
    organiser: Identity
    created_at: datetime
    ended_at: datetime | None = None
    status: CompetitionStatus = "scheduled"
    version: int = 0
    """The number of its last event."""
    entrants: int = 0
    """How many are active."""
    submissions_closed: bool = False
    """The deadline has been announced."""
    cancelled_by: str | None = None
    """A player's id."""

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def contest(self) -> Contest:
        return Contest(self.id, self.organiser.player, self.definition.club, self.definition.private)


class Submission(Struct, frozen=True, omit_defaults=True):
    """The bot that plays one game for an entrant."""

    bot: str
    """Its id as a player."""
    chosen: int | None = None
    """None stands for its latest working version."""
    frozen: int | None = None
    """The version that the deadline fixed. None before that, and for a bot that had no working version."""


class Entrant(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A player, a team or a house bot. In a game for which it has submitted no bot, its members play themselves."""

    id: str
    """`e1`, `e2` and so on."""
    name: str
    members: tuple[str, ...] = ()
    """Players' ids."""
    unanswered: tuple[str, ...] = ()
    """The members who have yet to accept."""
    team: str | None = None
    """The group of the club's team that it stands for. Whoever is in that team speaks for it."""
    house: str | None = None
    seed: int | None = None
    withdrawn: bool = False
    removed: bool = False
    """It was withdrawn by an organiser. That decides whether its rated games in play count."""
    withdrawn_by: str | None = None
    """A player's id."""
    submissions: dict[str, Submission] = {}
    """By ruleset."""
    extension: datetime | None = None
    is_frozen: bool = False

    @property
    def status(self) -> EntrantStatus:
        if self.withdrawn:
            return "withdrawn"
        return "invited" if self.unanswered else "active"


class Part(Struct, frozen=True, omit_defaults=True):
    id: str
    """Of the tournament or the ladder."""
    name: str
    entrants: dict[str, str] = {}
    """In seed order: for each of the competition's entrants, its id in the tournament or its player on the ladder."""
    left: tuple[str, ...] = ()
    """Entrants whose withdrawal the tournament has been told of."""


class Placing(Struct, frozen=True, array_like=True, gc=False):
    """How one entrant finished one part."""

    entrant: str
    part: str
    """The part's id."""
    rank: int
    points: float
    """On a ladder, its rating."""
    played: int
    """Matches. On a ladder it is 1."""
    seed: int
    withdrew: bool = False


class Stage(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How far a stage has come."""

    status: StageStatus = "waiting"
    parts: tuple[Part, ...] = ()
    play_offs: tuple[Part, ...] = ()
    """Those that settle who qualifies for this stage."""
    placings: tuple[Placing, ...] = ()
    read_at_versions: tuple[int, ...] = ()
    """The version of each part when `placings` were read. A correction changes it."""
    released: bool = False
    """The organiser has told it to start without waiting for its time."""
    obstacle: str | None = None
    """Why it cannot go on until the organiser acts."""
    approved: bool = False
    """An organiser has confirmed its result. The next step reads that once more, and makes it so."""
    started_at: datetime | None = None
    ended_at: datetime | None = None


class CompetitionEvent(Struct, frozen=True, kw_only=True):
    """Something that happened in a competition. Whoever may see the competition may read it."""

    id: Annotated[int, Meta(description="1, 2, 3 and so on.")]
    type: Annotated[str, Meta(description="Such as `stage_started`; the guide to competitions lists them.")]
    at: Time
    text: Annotated[str, Meta(description="What happened, in a sentence.")]
    by: Annotated[str | None, Meta(description="Who did it; null for what the competition did by itself.")] = None
    stage: Annotated[str | None, Meta(description="The id of the stage that it is about.")] = None
    entrant: Annotated[str | None, Meta(description="The id of the entrant that it is about.")] = None
