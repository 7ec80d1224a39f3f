"""A whole competition in memory. It notes every change, so that all can be committed together."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from service.domain.access import Identity
from service.domain.competitions.model import Competition, CompetitionEvent, Entrant, Stage
from service.domain.competitions.terms import CompetitionDefinition, StageDefinition
from service.domain.errors import Conflict, NotFound
from service.domain.game import Now
from service.domain.notices import Notice
from service.domain.tournaments.model import number_of

_NOT_BEGUN = Stage()


@dataclass
class CompetitionBook:
    competition: Competition
    now: Now
    entrants: dict[str, Entrant] = field(default_factory=dict)
    stages: dict[str, Stage] = field(default_factory=dict)
    """By the stage's id. One that nothing has happened to is left out."""
    stored: Competition | None = None
    """The head as it was loaded. None if the competition is not stored yet."""
    rev: bytes = b""

    changed_entrants: set[str] = field(default_factory=set)
    changed_stages: set[str] = field(default_factory=set)
    events: list[CompetitionEvent] = field(default_factory=list)
    notices: list[tuple[str, Notice]] = field(default_factory=list)
    """Players to tell, with what."""

    @property
    def definition(self) -> CompetitionDefinition:
        return self.competition.definition

    def has_changed(self) -> bool:
        return self.competition != self.stored or bool(self.changed_entrants or self.changed_stages)

    def change(self, **changes: Any) -> None:
        self.competition = replace(self.competition, **changes)

    def put_entrant(self, entrant: Entrant) -> Entrant:
        before = self.entrants.get(entrant.id)
        if entrant != before:
            was_active = before is not None and before.status == "active"
            self.change(entrants=self.competition.entrants + (entrant.status == "active") - was_active)
            self.entrants[entrant.id] = entrant
            self.changed_entrants.add(entrant.id)
        return entrant

    def active(self) -> list[Entrant]:
        """Best seed first. Those with no seed follow, in order of entry."""
        active = (entrant for entrant in self.entrants.values() if entrant.status == "active")
        return sorted(active, key=lambda entrant: (entrant.seed is None, entrant.seed, number_of(entrant.id)))

    def names(self, ids: Iterable[str]) -> str:
        return ", ".join(self.entrants[id].name for id in ids)

    def named_stage(self, id: str) -> StageDefinition:
        if not (stage := self.definition.stage(id)):
            raise NotFound("stage_not_found", f"This competition has no stage with the id {id!r}.")
        return stage

    def state(self, stage: StageDefinition) -> Stage:
        return self.stages.get(stage.id, _NOT_BEGUN)

    def change_stage(self, stage: StageDefinition, **changes: Any) -> None:
        if (changed := replace(self.state(stage), **changes)) != self.state(stage):
            self.stages[stage.id] = changed
            self.changed_stages.add(stage.id)

    def unconfirmed_before(self, stage: StageDefinition) -> list[StageDefinition]:
        return [other for other in self.definition.awaited(stage) if self.state(other).status != "confirmed"]

    def is_built_on(self, stage: StageDefinition) -> bool:
        """Whether a later stage has been drawn from this one's result."""
        later = (other for other in self.definition.stages if stage.id in other.drawn_from)
        return any(self.state(other).status != "waiting" for other in later)

    def deadline_of(self, entrant: Entrant | None) -> datetime | None:
        deadline = self.definition.submissions_close_at
        return max(deadline, entrant.extension) if deadline and entrant and entrant.extension else deadline

    def is_past_deadline(self, entrant: Entrant | None) -> bool:
        deadline = self.deadline_of(entrant)
        return deadline is not None and deadline <= self.now.date

    def log(self, type: str, text: str, by: Identity | None = None, **about: str) -> None:
        self.change(version=self.competition.version + 1)
        number, name = self.competition.version, by.name if by else None
        self.events.append(CompetitionEvent(id=number, type=type, at=self.now.date, text=text, by=name, **about))

    def tell(self, players: Iterable[str | None], type: str, text: str) -> None:
        text = f"{self.definition.name}: {text}"
        notice = Notice(type=type, at=self.now.date, text=text, competition=self.competition.id)
        self.notices += [(player, notice) for player in players if player]

    def require_not_over(self) -> None:
        if self.competition.over:
            raise Conflict("competition_over", f"The competition is over: it is {self.competition.status}.")
