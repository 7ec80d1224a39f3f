"""Checking a definition: every problem at once, the timetable, and the number of games."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from gamenight.kit.schema import Time
from service.domain.access import ANONYMOUS
from service.domain.competitions import drawing, wording
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.terms import CompetitionDefinition, StageDefinition
from service.domain.errors import Invalid, Refusal
from service.domain.game import Now
from service.domain.ladders.book import new_ladder
from service.domain.ladders.model import MAX_SIMULTANEOUS_GAMES
from service.domain.names import tidy_name
from service.domain.tournaments.creation import checked_terms, checked_time
from service.domain.tournaments.formats import check_start, format_of, warnings
from service.domain.tournaments.model import Tournament

_CHANGEABLE_ONCE_BEGUN = ("name", "ends_at", "confirm", "confirm_after_seconds")


class DefinitionProblem(Struct, frozen=True):
    """One thing that is wrong with a definition."""

    field: Annotated[str, Meta(description="Such as `stages[1].top`. Stages count from 0.")]
    detail: str


class PlannedStage(Struct, frozen=True, kw_only=True):
    """A line of the timetable."""

    id: str
    name: str
    rules: Annotated[str, Meta(description="Who plays it and how, in plain sentences.")]
    when: Annotated[str, Meta(description="What it waits for, apart from `starts_at`.")]
    starts_at: Annotated[Time | None, Meta(description="The earliest time at which it can start.")]
    ends_at: Annotated[Time | None, Meta(description="For a ladder: when its versions are frozen.")]
    entrants: int
    games: Annotated[int, Meta(description="About how many. For a ladder: to place one version each, and to finish.")]


class Problems(list[DefinitionProblem]):
    def add(self, field: str, detail: str) -> None:
        self.append(DefinitionProblem(field, detail))

    @contextmanager
    def noting(self, field: str) -> Iterator[None]:
        """Note a refusal instead of raising it. A `field` that ends in a dot is put before the refusal's own."""
        try:
            yield
        except Invalid as refusal:
            own = refusal.field or ""
            self.add(field + own if field.endswith(".") else field, refusal.detail.removeprefix(f"{own}: "))
        except Refusal as refusal:
            self.add(field.rstrip("."), refusal.detail)


class Planner:
    """Works through a definition for a field of this many entrants. `existing` is the competition that it amends.

    `problems` hold for any field. `warnings` are allowed, or hold only for a field of this size.
    """

    def __init__(self, definition: CompetitionDefinition, entrants: int, existing: CompetitionBook | None, now: Now):
        self._definition, self._entrants, self._existing, self._now = definition, entrants, existing, now
        self._part_sizes: dict[str, list[int]] = {}
        self.problems, self.warnings = Problems(), Problems()
        self.stages: list[PlannedStage] = []
        self.budgeted_games = 0
        """What the stages that have yet to begin will take of the organiser's budget."""

        self._check_whole()
        for index, stage in enumerate(definition.stages):
            self._plan_stage(stage, index)
        self._check_season()
        if existing:
            self._check_amendment(existing)

    def _check_whole(self) -> None:
        definition, before = self._definition, self._existing.definition if self._existing else None
        with self.problems.noting("name"):
            tidy_name(definition.name)
        deadline = definition.submissions_close_at
        self._check_time("submissions_close_at", deadline, before.submissions_close_at if before else None)

    def _check_time(self, field: str, moment: datetime | None, before: datetime | None) -> None:
        """A time that an amendment leaves as it was may have passed."""
        if moment != before:
            with self.problems.noting(field):
                checked_time(moment, self._now, field)

    def _plan_stage(self, stage: StageDefinition, index: int) -> None:
        definition, at = self._definition, f"stages[{index}]."
        self._check_references(stage, definition.stages[:index], at)
        self._check_times(stage, at)
        for name in stage.misplaced_terms():
            self.problems.add(at + name, f"This is not a term of a {'ladder' if stage.is_ladder else 'tournament'}.")
        entrants, games = self._field_size(stage), 0
        with self.problems.noting(at):
            tidy_name(stage.title)
            games = self._plan_ladder(stage, entrants) if stage.is_ladder else self._plan_groups(stage, entrants, at)
        planned = PlannedStage(
            id=stage.id,
            name=stage.title,
            rules=wording.rules_of(definition, stage),
            when=wording.start_of(definition, stage),
            starts_at=earliest_start(definition, stage),
            ends_at=definition.ladder_end(stage) if stage.is_ladder else None,
            entrants=entrants,
            games=games,
        )
        self.stages.append(planned)

    def _check_references(self, stage: StageDefinition, earlier: tuple[StageDefinition, ...], at: str) -> None:
        known = [other.id for other in earlier]
        if stage.id in known:
            self.problems.add(f"{at}id", f"Another stage already has the id {stage.id!r}.")
        choice = f"Choose from {', '.join(known)}." if known else "This is the first."
        for name, ids in (("after", stage.after or ()), ("drawn_from", stage.drawn_from)):
            for id in ids:
                if id not in known:
                    self.problems.add(at + name, f"No stage before this one has the id {id!r}. {choice}")
        if stage.top and not stage.drawn_from:
            self.problems.add(f"{at}top", "Say in `drawn_from` which stages it is the top of.")
        if stage.ties != "seed" and not stage.top:
            self.problems.add(f"{at}ties", "Without `top` everybody goes through, so there is no tie to settle.")
        if stage.groups > 1 and stage.is_ladder:
            self.problems.add(f"{at}groups", "A ladder cannot be played in groups.")

    def _check_times(self, stage: StageDefinition, at: str) -> None:
        definition = self._definition
        before = self._existing.definition.stage(stage.id) if self._existing else None
        self._check_time(f"{at}starts_at", stage.starts_at, before.starts_at if before else None)
        self._check_time(f"{at}ends_at", stage.ends_at, before.ends_at if before else None)
        if stage.ends_at and stage.starts_at and stage.ends_at <= stage.starts_at:
            self.problems.add(f"{at}ends_at", "It must be after `starts_at`.")
        deadline = definition.submissions_close_at
        if stage.is_ladder and stage.ends_at and deadline and stage.ends_at > deadline:
            detail = "It is after `submissions_close_at`, which freezes every ladder's versions. Leave it out."
            self.problems.add(f"{at}ends_at", detail)
        for other in definition.awaited(stage):
            floor = earliest_end(definition, other)
            if stage.starts_at and floor and stage.starts_at < floor:
                detail = f"It follows {other.title}, which cannot end before {wording.utc(floor)}."
                self.problems.add(f"{at}starts_at", f"{detail} To play them side by side, set `after = []`.")

    def _field_size(self, stage: StageDefinition) -> int:
        if not stage.top:
            return self._entrants
        sizes = (size for id in stage.drawn_from for size in self._part_sizes.get(id, ()))
        return min(self._entrants, sum(min(stage.top, size) for size in sizes))

    def _plan_ladder(self, stage: StageDefinition, entrants: int) -> int:
        self._part_sizes[stage.id] = [entrants]
        terms = new_ladder("", stage.ladder_terms(stage.title, None), None, self._now).ladder.terms
        if terms.max_simultaneous_games > MAX_SIMULTANEOUS_GAMES:
            raise Invalid("max_simultaneous_games", f"A ladder plays at most {MAX_SIMULTANEOUS_GAMES} games at once.")
        placing = 0 if self._definition.follows_deadline(stage) else terms.even_games
        return entrants * (placing + terms.final_games_per_entrant)

    def _plan_groups(self, stage: StageDefinition, entrants: int, at: str) -> int:
        self._part_sizes[stage.id] = [entrants]
        terms, tables = checked_terms(stage.tournament_terms(stage.title), self._now)
        count = drawing.group_count(stage.groups, entrants, tables)
        self._part_sizes[stage.id] = sizes = [len(group) for group in drawing.deal_groups(range(entrants), count)]
        if count < stage.groups:
            self.warnings.add(f"{at}groups", f"{entrants} entrants fill only {count} of the {stage.groups} groups.")
        format, games = format_of(terms), 0
        empty = Tournament(
            id="",
            terms=terms,
            tables=tables,
            lowest_wins=False,
            secret=b"",
            organiser=ANONYMOUS.identity,
            created_at=self._now.date,
        )
        for warning in warnings(empty):
            self.warnings.add(f"{at}games_per_match", warning)
        with self.warnings.noting(at):
            for size in sizes:
                if size > (most := format.most_entrants(tables)):
                    raise Invalid("groups", f"This format takes {most} entrants, not {size}. Play it in more groups.")
                check_start(group := replace(empty, entrants=size))
                games += format.expected_matches(group) * terms.games_per_match
        if not (self._existing and self._existing.state(stage).parts):
            self.budgeted_games += games
        return games

    def _check_season(self) -> None:
        definition = self._definition
        if not (season := definition.season):
            return
        for id in season.stages or ():
            if not definition.stage(id):
                self.problems.add("season.stages", f"No stage has the id {id!r}.")
        if season.drop_worst >= (counted := len(definition.season_stages())) > 0:
            self.problems.add("season.drop_worst", f"The season has {counted} stages, so at most {counted - 1} can go.")
        if season.by == "devil_points" and definition.place_points:
            self.problems.add("place_points", "A season in Devil Points does not use them. Leave one of the two out.")

    def _check_amendment(self, existing: CompetitionBook) -> None:
        """What has been played stays as it was played."""
        new, old = self._definition, existing.definition
        for name in ("key", "club", "private"):
            if getattr(new, name) != getattr(old, name):
                self.problems.add(name, f"It is {getattr(old, name)!r}, and cannot be changed.")
        begun = [stage for stage in old.stages if existing.state(stage).status != "waiting"]
        if new.submissions_close_at != old.submissions_close_at and any(map(old.follows_deadline, begun)):
            detail = "A stage has been drawn with the frozen versions, so the deadline cannot move. Grant an extension."
            self.problems.add("submissions_close_at", detail)
        for before in begun:
            if not (stage := new.stage(before.id)):
                self.problems.add("stages", f"The stage {before.id!r} has begun, and cannot be removed.")
                continue
            for name, value in asdict(stage).items():
                if value != getattr(before, name) and name not in _CHANGEABLE_ONCE_BEGUN:
                    detail = f"{before.title} has begun, so this can no longer be changed."
                    self.problems.add(f"stages[{new.stages.index(stage)}].{name}", detail)


def earliest_start(definition: CompetitionDefinition, stage: StageDefinition) -> datetime | None:
    """The time before which the stage does not start by itself, extensions apart."""
    deadline = definition.submissions_close_at if definition.follows_deadline(stage) else None
    return max(filter(None, [stage.starts_at, deadline]), default=None)


def earliest_end(definition: CompetitionDefinition, stage: StageDefinition) -> datetime | None:
    end = definition.ladder_end(stage) if stage.is_ladder else None
    return max(filter(None, [end, earliest_start(definition, stage)]), default=None)
