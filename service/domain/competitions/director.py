"""What a competition does by itself: it freezes versions, draws stages, takes in their results and confirms them.

`Director.advance` may be called at any time and any number of times. It does whatever is due, and no more.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from service.domain.competitions import drawing, ranking
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.drawing import Seeded
from service.domain.competitions.model import Entrant, Part, Placing, Submission
from service.domain.competitions.plan import earliest_start
from service.domain.competitions.terms import StageDefinition
from service.domain.errors import Refusal
from service.domain.tournaments.creation import checked_terms
from service.domain.tournaments.formats import format_of
from service.domain.tournaments.terms import TournamentTerms

BUILD_PATIENCE = timedelta(minutes=15)
"""How long after a deadline a version that was uploaded in time may take to be built and tried."""
_BUILD_POLL = timedelta(seconds=1)


class Field(Struct, frozen=True):
    """A tournament to make: its name within the stage, its terms, and its entrants in seed order."""

    name: str
    terms: TournamentTerms
    entrants: Sequence[str]


class Ending(Struct, frozen=True):
    """How a part stands once it is over."""

    version: int
    is_complete: bool
    """False if it was cancelled or deleted."""


class Venue(Protocol):
    """The bots, tournaments and ladders. Whatever it makes is committed together with the book."""

    def working_version(self, submission: Submission, ruleset: str, deadline: datetime | None) -> int | None: ...

    def is_building(self, submission: Submission, deadline: datetime) -> bool:
        """Whether a version that was uploaded in time is still being built or tried."""

    def can_play(self, entrant: Entrant, stage: StageDefinition) -> bool: ...

    def open_tournaments(self, fields: Sequence[Field]) -> tuple[Part, ...]:
        """Make and start all of them, or refuse and make none."""

    def open_ladder(self, stage: StageDefinition, entrants: Sequence[str]) -> Part: ...

    def update_ladder(self, stage: StageDefinition, part: Part) -> Part:
        """Bring its entrants and its end into line with the competition's."""

    def update_tournament(self, part: Part) -> Part:
        """Pass on withdrawals, and the competition's cancellation."""

    def ending(self, part: Part, is_ladder: bool) -> Ending | None: ...

    def placings(self, part: Part, is_ladder: bool) -> list[Placing]: ...


class Director:
    def __init__(self, book: CompetitionBook, venue: Venue) -> None:
        self._book, self._venue, self._now = book, venue, book.now.date
        self._wakes: list[datetime] = []

    def advance(self) -> datetime | None:
        """Do what is due. Returns the time at which more will be, or None if that depends on a part or a person."""
        book = self._book
        for stage in book.definition.stages:
            self._update_parts(stage)
        if book.competition.status == "cancelled":
            return None
        self._freeze_versions()
        for stage in book.definition.stages:
            if book.state(stage).parts:
                self._take_result(stage)
                self._confirm(stage)
            elif self._may_start(stage):
                self._start(stage)
        if not book.competition.over and all(book.state(one).status == "confirmed" for one in book.definition.stages):
            self._finish()
        return min(self._wakes, default=None)

    def _has_come(self, moment: datetime | None) -> bool:
        """Whether this time, if there is one, has come. If not, the competition is woken then."""
        if moment is not None and moment > self._now:
            self._wakes.append(moment)
            return False
        return True

    def _update_parts(self, stage: StageDefinition) -> None:
        book, venue, state = self._book, self._venue, self._book.state(stage)
        if state.status == "play_off":
            book.change_stage(stage, play_offs=tuple(map(venue.update_tournament, state.play_offs)))
        elif state.status == "running" and stage.is_ladder:
            book.change_stage(stage, parts=(venue.update_ladder(stage, state.parts[0]),))
        elif state.status == "running":
            book.change_stage(stage, parts=tuple(map(venue.update_tournament, state.parts)))

    def _freeze_versions(self) -> None:
        book, deadline = self._book, self._book.definition.submissions_close_at
        if deadline is None or not self._has_come(deadline):
            return
        if not book.competition.submissions_closed:
            book.change(submissions_closed=True)
            book.log("submissions_closed", f"Submissions have closed, with {book.competition.entrants} entrants.")
        for entrant in book.active():
            own_deadline = book.deadline_of(entrant) or deadline
            if not entrant.is_frozen and self._has_come(own_deadline):
                self._freeze(entrant, own_deadline)

    def _freeze(self, entrant: Entrant, deadline: datetime) -> None:
        """Versions are told by when they were uploaded, so it does not matter how late this is done."""
        venue, submissions = self._venue, entrant.submissions
        is_building = any(venue.is_building(submission, deadline) for submission in submissions.values())
        if is_building and self._now < deadline + BUILD_PATIENCE:
            self._wakes.append(self._now + _BUILD_POLL)
            return
        frozen = {
            ruleset: replace(submission, frozen=venue.working_version(submission, ruleset, deadline))
            for ruleset, submission in submissions.items()
        }
        self._book.put_entrant(replace(entrant, submissions=frozen, is_frozen=True))
        if any(submission.frozen for submission in frozen.values()):
            self._book.tell(entrant.members, "submission_frozen", "submissions have closed, and your bot is frozen.")

    def _may_start(self, stage: StageDefinition) -> bool:
        book, definition, state = self._book, self._book.definition, self._book.state(stage)
        if state.obstacle or book.unconfirmed_before(stage):
            return False
        if state.released or state.status == "play_off":
            return True
        if definition.waits_for_organiser(stage) or not self._has_come(earliest_start(definition, stage)):
            return False
        return not definition.follows_deadline(stage) or all(entrant.is_frozen for entrant in book.active())

    def _start(self, stage: StageDefinition) -> None:
        try:
            if (field := self._draw(stage)) is not None:
                self._open(stage, field)
        except Refusal as refusal:
            self._hold(stage, f"{stage.title} cannot start. {refusal.detail}")

    def _hold(self, stage: StageDefinition, obstacle: str) -> None:
        book = self._book
        book.change_stage(stage, obstacle=obstacle, released=False)
        book.log("stage_held", f"{obstacle} It waits for an organiser.", stage=stage.id)
        book.tell([book.competition.organiser.player], "stage_held", obstacle)

    def _draw(self, stage: StageDefinition) -> list[Seeded] | None:
        """The field in seed order, or None while play-offs decide it."""
        book, venue, play_offs = self._book, self._venue, self._book.state(stage).play_offs
        if not all(venue.ending(part, False) for part in play_offs):
            return None
        settled = [{one.entrant: one.rank for one in venue.placings(part, False)} for part in play_offs]
        eligible = dict.fromkeys(entrant.id for entrant in book.active() if venue.can_play(entrant, stage))
        cuts = [
            (source, drawing.cut(placings, stage.top or len(placings), eligible, settled))
            for source in book.definition.sources(stage)
            for placings in drawing.by_part(book.state(source).placings)
        ]
        if stage.ties == "play_off" and self._open_play_offs(stage, cuts):
            return None
        field = drawing.seeded(cut.through for _, cut in cuts)
        if not stage.top:
            placed = {one.entrant for one in field}
            return field + [Seeded(id) for id in eligible if id not in placed]
        for _, cut in cuts:
            self._log_cut(stage, cut)
        return field

    def _open_play_offs(self, stage: StageDefinition, cuts: Sequence[tuple[StageDefinition, drawing.Cut]]) -> bool:
        """Start a play-off for each tie across the cut that is big enough to fill a table. Says if there was any."""
        book, earlier = self._book, self._book.state(stage).play_offs
        fields: list[Field] = []
        for source, cut in cuts:
            name = f"Play-off {len(earlier) + len(fields) + 1}"
            terms = source.play_off_terms(self._part_title(stage, name))
            if cut.level and len(cut.level) >= checked_terms(terms, book.now)[1].smallest:
                fields.append(Field(name, terms, cut.level))
        if not fields:
            return False
        book.change_stage(stage, status="play_off", play_offs=earlier + self._venue.open_tournaments(fields))
        for field in fields:
            text = f"{book.names(field.entrants)} are level, and play off for a place in {stage.title}."
            book.log("play_off_started", text, stage=stage.id)
        return True

    def _log_cut(self, stage: StageDefinition, cut: drawing.Cut) -> None:
        book = self._book
        if cut.level:
            through = book.names(placing.entrant for placing in cut.through if placing.entrant in cut.level)
            text = f"{book.names(cut.level)} were level. Through by seed: {through}."
            book.log("tie_settled", text, stage=stage.id)
        for id in cut.passed_over:
            text = f"{book.names([id])} cannot play in {stage.title}, so the place goes to the next in line."
            book.log("qualifier_replaced", text, stage=stage.id, entrant=id)

    def _part_title(self, stage: StageDefinition, name: str) -> str:
        title = f"{self._book.definition.name}: {stage.title}"
        return title if name == stage.title else f"{title}, {name}"

    def _open(self, stage: StageDefinition, field: list[Seeded]) -> None:
        book = self._book
        if stage.is_ladder:
            parts: tuple[Part, ...] = (self._venue.open_ladder(stage, [one.entrant for one in field]),)
        else:
            parts = self._venue.open_tournaments(self._groups(stage, field))
        book.change(status="running")
        book.change_stage(stage, status="running", parts=parts, started_at=self._now)
        size = f" with {len(field)} entrants" if field else ""
        groups = f" in {len(parts)} groups" if len(parts) > 1 else ""
        book.log("stage_started", f"{stage.title} has started{size}{groups}.", stage=stage.id)
        players = (player for one in field for player in book.entrants[one.entrant].members)
        book.tell(players, "stage_started", f"{stage.title} has started, and you are in it.")

    def _groups(self, stage: StageDefinition, field: list[Seeded]) -> list[Field]:
        terms, tables = checked_terms(stage.tournament_terms(stage.title), self._book.now)
        groups = drawing.deal_groups(field, drawing.group_count(stage.groups, len(field), tables))
        fields = []
        for number, group in enumerate(groups):
            name = f"Group {drawing.group_name(number)}" if stage.groups > 1 else stage.title
            if format_of(terms).eliminates and len(group) >= tables.smallest:
                meeting = drawing.bracket_meeting(len(group), tables, terms.advance_per_table)
                group = drawing.keep_rivals_apart(group, meeting)
            own_terms = stage.tournament_terms(self._part_title(stage, name))
            fields.append(Field(name, own_terms, [one.entrant for one in group]))
        return fields

    def _take_result(self, stage: StageDefinition) -> None:
        """Read the result once every part is over, and again after a correction, until a stage is drawn from it."""
        book, venue, state = self._book, self._venue, self._book.state(stage)
        if book.is_built_on(stage):
            return
        endings = [ending for part in state.parts if (ending := venue.ending(part, stage.is_ladder))]
        if len(endings) < len(state.parts):
            if state.status == "provisional":  # a correction has called for more play
                book.change_stage(stage, status="running", placings=(), read_at_versions=(), approved=False)
            return
        versions = tuple(ending.version for ending in endings)
        was_deleted = state.status != "running" and 0 in versions  # the result that was read outlives its part
        if versions == state.read_at_versions or was_deleted:
            return
        placings = tuple(placing for part in state.parts for placing in venue.placings(part, stage.is_ladder))
        book.change_stage(stage, placings=placings, read_at_versions=versions)
        if state.status == "running":
            book.change_stage(stage, status="provisional", ended_at=self._now)
            book.log("stage_ended", f"{stage.title} is over. {self._winners(placings)}", stage=stage.id)
            if not all(ending.is_complete for ending in endings):
                self._hold(stage, f"{stage.title} was not played to its end.")
            elif stage.confirm == "organiser":
                book.tell([book.competition.organiser.player], "stage_held", f"confirm the result of {stage.title}.")
        elif placings != state.placings:
            text = f"The result of {stage.title} was corrected. {self._winners(placings)}"
            book.log("result_changed", text, stage=stage.id)

    def _winners(self, placings: Sequence[Placing]) -> str:
        first = [placing.entrant for placing in placings if placing.rank == 1]
        return f"First place: {self._book.names(first) or 'nobody'}."

    def _confirm(self, stage: StageDefinition) -> None:
        book, state = self._book, self._book.state(stage)
        if state.status != "provisional":
            return
        if not state.approved:
            due = (state.ended_at or self._now) + timedelta(seconds=stage.confirm_after_seconds)
            if state.obstacle or stage.confirm == "organiser" or not self._has_come(due):
                return
        book.change_stage(stage, status="confirmed", obstacle=None)
        book.log("stage_confirmed", f"The result of {stage.title} is confirmed.", stage=stage.id)

    def _finish(self) -> None:
        book = self._book
        lines = ranking.standings(book)
        book.change(status="finished", ended_at=self._now)
        winners = book.names(line.entrant for line in lines if line.rank == 1) or "nobody"
        book.log("finished", f"{book.definition.name} is over. First place: {winners}.")
        for line in lines:
            text = f"it is over, and your place is {line.rank} of {len(lines)}."
            book.tell(book.entrants[line.entrant].members, "competition_finished", text)
