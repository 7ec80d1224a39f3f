"""A competition's definition: what its organiser writes in a file or a form."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from gamenight.kit.schema import Time
from service.domain.game import Clock
from service.domain.games import find_ruleset
from service.domain.ladders.model import LadderTerms
from service.domain.tournaments.seating import default_options
from service.domain.tournaments.terms import FormatName, Points, Tiebreak, TournamentTerms

MAX_STAGES = 20
MAX_GROUPS = 64
MAX_ENTRANTS = 1000

StageFormat = Literal[FormatName, "ladder"]
TieRule = Literal["seed", "play_off"]
Confirmation = Literal["automatic", "organiser"]
SeasonScoring = Literal["places", "devil_points"]


class StageDefinition(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One stage. What is left out has its default, and `NewStage` describes each field."""

    id: str
    ruleset: str
    format: StageFormat
    name: str | None = None
    after: tuple[str, ...] | None = None
    drawn_from: tuple[str, ...] = ()
    top: int | None = None
    ties: TieRule = "seed"
    groups: int = 1
    starts_at: Time | None = None
    ends_at: Time | None = None
    confirm: Confirmation = "automatic"
    confirm_after_seconds: float = 0

    # The rest are passed on to its tournaments or its ladder, under the same names.
    options: dict[str, Any] | None = None
    clock: Clock | None = None
    entrants_per_table: int | None = None
    max_simultaneous_games: int | None = None
    rounds: int | None = None
    games_per_match: int | None = None
    round_gap_seconds: float | None = None
    same_deals: bool | None = None
    points: Points | None = None
    tiebreaks: tuple[Tiebreak, ...] | None = None
    rated: bool | None = None
    advance_per_table: int | None = None
    extra_games: int | None = None
    third_place: bool | None = None
    strike_out_leavers: bool | None = None
    cpu_seconds: float | None = None
    precision: float | None = None
    final_games_per_entrant: int | None = None

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def is_ladder(self) -> bool:
        return self.format == "ladder"

    @property
    def game_options(self) -> dict[str, Any]:
        """By default the contest table's, so that a tournament plays the same game as a ladder before it."""
        if self.options is None:
            return default_options(find_ruleset(self.ruleset), self.entrants_per_table)
        return self.options

    def tournament_terms(self, name: str) -> TournamentTerms:
        """The terms of one of its tournaments, which the competition fills and starts."""
        fixed: dict[str, Any] = {"name": name, "options": self.game_options, "starts_at": None, "open_entry": False}
        return TournamentTerms(**self._given(TournamentTerms) | fixed)

    def ladder_terms(self, name: str, ends_at: datetime | None) -> LadderTerms:
        fixed: dict[str, Any] = {"name": name, "ends_at": ends_at}
        return LadderTerms(**self._given(LadderTerms) | fixed)

    def play_off_terms(self, name: str) -> TournamentTerms:
        """A round robin in this stage's game, for entrants who finished it level."""
        return TournamentTerms(
            name=name,
            ruleset=self.ruleset,
            format="round_robin",
            options=self.game_options,
            clock=self.clock,
            games_per_match=self.games_per_match or 1,
            open_entry=False,
        )

    def misplaced_terms(self) -> list[str]:
        """The ladder's terms that a tournament was given, or the other way round."""
        ladder, tournament = self._given(LadderTerms).keys(), self._given(TournamentTerms).keys()
        return sorted(tournament - ladder - {"format", "starts_at"} if self.is_ladder else ladder - tournament)

    def _given(self, terms: type[Struct]) -> dict[str, Any]:
        return {
            name: value for name, value in asdict(self).items() if name in terms.__struct_fields__ and value is not None
        }


class SeasonDefinition(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How the stages are added up. `NewSeason` describes each field."""

    by: SeasonScoring = "places"
    stages: tuple[str, ...] | None = None
    drop_worst: int = 0


class CompetitionDefinition(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A competition as its organiser defined it. It can be sent back as a `NewCompetition`, which describes it."""

    name: str
    stages: tuple[StageDefinition, ...]
    key: str | None = None
    description: str = ""
    club: str | None = None
    private: bool = False
    open_entry: bool = True
    hosted_only: bool = False
    submissions_close_at: Time | None = None
    place_points: tuple[float, ...] | None = None
    season: SeasonDefinition | None = None

    @property
    def rulesets(self) -> list[str]:
        return list(dict.fromkeys(stage.ruleset for stage in self.stages))

    def stage(self, id: str) -> StageDefinition | None:
        return next((stage for stage in self.stages if stage.id == id), None)

    def sources(self, stage: StageDefinition) -> list[StageDefinition]:
        """The stages that this one is drawn from."""
        return [source for source in self.stages if source.id in stage.drawn_from]

    def awaited(self, stage: StageDefinition) -> list[StageDefinition]:
        """The stages that must be confirmed before this one. If it names none, that is the one listed before it."""
        earlier = self.stages[: self.stages.index(stage)]
        if stage.after is None and not stage.drawn_from:
            return list(earlier[-1:])
        return [other for other in earlier if other.id in (*(stage.after or ()), *stage.drawn_from)]

    def follows_deadline(self, stage: StageDefinition) -> bool:
        """Whether the stage waits for submissions to close. A tournament does unless it is given an earlier start."""
        if self.submissions_close_at is None:
            return False
        if stage.starts_at:
            return stage.starts_at >= self.submissions_close_at
        return not stage.is_ladder or any(map(self._outlasts_deadline, self.awaited(stage)))

    def _outlasts_deadline(self, stage: StageDefinition) -> bool:
        if stage.is_ladder:
            return self.ladder_end(stage) == self.submissions_close_at
        return self.follows_deadline(stage)

    def ladder_end(self, stage: StageDefinition) -> datetime | None:
        """When a ladder's versions are frozen. None leaves it to the organiser."""
        return stage.ends_at or self.submissions_close_at

    def waits_for_organiser(self, stage: StageDefinition) -> bool:
        """A tournament that has no time and nothing to follow would otherwise start before anybody had entered."""
        return not (stage.is_ladder or stage.starts_at or self.submissions_close_at or self.awaited(stage))

    def season_stages(self) -> list[StageDefinition]:
        counted = self.season.stages if self.season else ()
        return [stage for stage in self.stages if counted is None or stage.id in counted]
