"""A competition as the API shows it."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from gamenight.kit.schema import Time
from service.domain.access import Actor, may
from service.domain.access.competitions import ORGANISE_COMPETITION
from service.domain.competitions import entries, wording
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.model import Competition, Entrant, Part
from service.domain.competitions.plan import PlannedStage, Planner
from service.domain.competitions.terms import CompetitionDefinition

_OWN = "Shown to its members and the organisers only."


class CompetitionSummary(Struct, frozen=True, kw_only=True):
    """A competition in a list."""

    id: str
    name: str
    status: Annotated[str, Meta(description="`scheduled`, `running`, `finished` or `cancelled`.")]
    version: Annotated[int, Meta(description="The id of its last event.")]
    organiser: str
    club: str | None
    private: bool
    rulesets: list[str]
    entrants: Annotated[int, Meta(description="How many are active.")]
    submissions_close_at: Time | None
    created_at: Time
    ended_at: Time | None


class StagePart(Struct, frozen=True):
    """A stage's ladder or tournament, one of its groups, or a play-off for a place in it."""

    name: str
    tournament: str | None
    ladder: str | None
    entrants: Annotated[list[str], Meta(description="The ids of the competition's entrants, in seed order.")]


class CompetitionStage(PlannedStage, frozen=True, kw_only=True):
    """A line of the timetable, and how far that stage has come."""

    status: Annotated[str, Meta(description="`waiting`, perhaps `play_off`, `running`, `provisional`, `confirmed`.")]
    obstacle: Annotated[str | None, Meta(description="Why it waits for an organiser, if something went wrong.")]
    parts: list[StagePart]
    play_offs: list[StagePart]
    started_at: Time | None
    ended_at: Time | None


class ShownCompetition(CompetitionSummary, frozen=True, kw_only=True):
    """Stages in order or side by side, each a tournament or a ladder."""

    definition: CompetitionDefinition
    scoring: Annotated[str, Meta(description="How the final places and points are worked out, in plain sentences.")]
    stages: list[CompetitionStage]
    takes_entries: Annotated[bool, Meta(description="Whether a player could enter now.")]
    may_organise: Annotated[bool, Meta(description="Whether the caller is one of its organisers.")]
    my_entrant: Annotated[str | None, Meta(description="The id of the caller's entrant.")]
    next_step: Annotated[str, Meta(description="What the caller must do next, in plain sentences.")]


class CompetitionSubmission(Struct, frozen=True):
    """The bot that plays one game for an entrant."""

    ruleset: str
    bot: str
    version: Annotated[int | None, Meta(description="The one that plays, or would be frozen now. Null if none works.")]
    chosen: Annotated[bool, Meta(description="If false, it follows the bot's latest working version.")]
    frozen: bool


class StagePlace(Struct, frozen=True):
    """Where an entrant stands in a stage that it plays in."""

    stage: str
    part: StagePart
    rank: Annotated[int | None, Meta(description="In that part, so far. Null for a bot that is benched.")]
    of: int


class CompetitionEntrant(Struct, frozen=True, kw_only=True):
    """A player, a team or a house bot that has entered a competition."""

    id: str
    name: str
    status: Annotated[str, Meta(description="`invited`, `active` or `withdrawn`.")]
    members: Annotated[list[str], Meta(description="Players' names.")]
    house: str | None
    seed: int | None
    deadline: Annotated[Time | None, Meta(description=f"With any extension. {_OWN}")]
    submissions: Annotated[list[CompetitionSubmission] | None, Meta(description=_OWN)]
    places: Annotated[list[StagePlace] | None, Meta(description="Null unless one entrant was asked for.")] = None


class CompetitionStanding(Struct, frozen=True):
    """One line of a competition's standings, which count its confirmed stages."""

    rank: int
    entrant: Annotated[str, Meta(description="The entrant's id.")]
    name: str
    points: float
    places: Annotated[dict[str, int], Meta(description="Its place in each stage that it played, by the stage's id.")]
    scores: Annotated[dict[str, float], Meta(description="In a season: what each stage gave it.")]
    dropped: Annotated[list[str], Meta(description="In a season: the stages that do not count for it.")]


def summarise(competition: Competition) -> CompetitionSummary:
    definition = competition.definition
    return CompetitionSummary(
        id=competition.id,
        name=definition.name,
        status=competition.status,
        version=competition.version,
        organiser=competition.organiser.name,
        club=definition.club,
        private=definition.private,
        rulesets=definition.rulesets,
        entrants=competition.entrants,
        submissions_close_at=definition.submissions_close_at,
        created_at=competition.created_at,
        ended_at=competition.ended_at,
    )


def show_part(part: Part, is_ladder: bool) -> StagePart:
    tournament, ladder = (None, part.id) if is_ladder else (part.id, None)
    return StagePart(part.name, tournament, ladder, list(part.entrants))


def show_competition(book: CompetitionBook, actor: Actor, own: Entrant | None) -> ShownCompetition:
    competition, definition = book.competition, book.definition
    timetable, stages = Planner(definition, competition.entrants, book, book.now).stages, []
    for stage, planned in zip(definition.stages, timetable, strict=True):
        state = book.state(stage)
        if state.parts:
            planned = replace(planned, entrants=sum(len(part.entrants) for part in state.parts))
        shown = CompetitionStage(
            **asdict(planned),
            status=state.status,
            obstacle=state.obstacle,
            parts=[show_part(part, stage.is_ladder) for part in state.parts],
            play_offs=[show_part(part, False) for part in state.play_offs],
            started_at=state.started_at,
            ended_at=state.ended_at,
        )
        stages.append(shown)
    is_organiser = may(actor, ORGANISE_COMPETITION, competition)
    is_open = definition.open_entry and not competition.over and not book.is_past_deadline(None)
    takes_entries = is_open and entries.takes_entries(book)
    return ShownCompetition(
        **asdict(summarise(competition)),
        definition=definition,
        scoring=wording.scoring_of(definition),
        stages=stages,
        takes_entries=takes_entries,
        may_organise=is_organiser,
        my_entrant=own.id if own else None,
        next_step=_next_step(book, actor, own, is_organiser, takes_entries),
    )


def _next_step(book: CompetitionBook, actor: Actor, own: Entrant | None, is_organiser: bool, is_open: bool) -> str:
    if book.competition.status == "cancelled":
        return "Nothing: it was cancelled."
    if book.competition.over:
        return "It is over. Download the marks." if is_organiser else "Nothing: it is over."
    if is_organiser and (duty := _duty_of_organiser(book)):
        return duty
    if own:
        return _duty_of_entrant(book, actor, own)
    if is_organiser:
        return "Nothing: it runs by itself."
    if not is_open:
        return "Nothing: you have not entered, and only an organiser can enter you now."
    return "Submit a bot to enter." if book.definition.hosted_only else "Enter to play, or submit a bot."


def _duty_of_organiser(book: CompetitionBook) -> str | None:
    for stage in book.definition.stages:
        state = book.state(stage)
        if state.status == "provisional" and (state.obstacle or stage.confirm == "organiser"):
            return f"{state.obstacle or ''} Check the result of {stage.title}, and confirm it.".strip()
        if state.obstacle:
            return f"{state.obstacle} Mend that, and start it."
        if state.status == "waiting" and book.definition.waits_for_organiser(stage):
            return f"Start {stage.title} once everybody has entered."
        if state.status == "running" and stage.is_ladder and not book.definition.ladder_end(stage):
            return f"End the ladder of {stage.title} when it has run long enough."
    return None


def _duty_of_entrant(book: CompetitionBook, actor: Actor, own: Entrant) -> str:
    definition = book.definition
    if own.withdrawn:
        return "Nothing: you have withdrawn."
    if own.unanswered:
        return "Accept the invitation." if actor.player in own.unanswered else "Wait for your team to accept."
    if not book.is_past_deadline(own):
        missing = [ruleset for ruleset in definition.rulesets if ruleset not in own.submissions]
        if missing and definition.hosted_only:
            return f"Submit a bot for {', '.join(map(wording.game_title, missing))}."
        if own.submissions and definition.submissions_close_at:
            return "Your bot is submitted. You can improve it, or choose a version, until the deadline."
    for stage in definition.stages:
        state = book.state(stage)
        parts = {"running": state.parts, "play_off": state.play_offs}.get(state.status, ())
        if part := next((part for part in parts if own.id in part.entrants), None):
            if stage.ruleset in own.submissions:
                return f"Nothing: your bot is playing in {part.name}."
            return f"Play your games in {part.name}."
    return "Nothing for now. You will be told if you are drawn into a stage."
