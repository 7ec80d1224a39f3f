"""Planning, creating and amending a competition, and what its organisers do to it."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import visible_club
from service.actions.clubs.contests import new_contest
from service.actions.competitions.loading import book_for, change_competition
from service.actions.competitions.reading import describe, read_competition
from service.actions.competitions.steps import take_steps
from service.actions.game_setup import checked_options
from service.actions.hosting.status import require_hosting
from service.domain.access import authorize
from service.domain.access.clubs import ORGANISE_CLUB
from service.domain.access.competitions import ORGANISE_COMPETITION
from service.domain.competitions import organiser, wording
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.plan import DefinitionProblem, PlannedStage, Planner
from service.domain.competitions.shown import ShownCompetition
from service.domain.competitions.terms import MAX_ENTRANTS, CompetitionDefinition
from service.domain.errors import Conflict, TooMany, Unprocessable
from service.domain.games import RULESETS
from service.store import competitions
from service.store.clubs import contest_write, load_club
from service.store.idempotency import IdempotencyKey
from service.store.ids import new_id
from service.store.scripts import even_when_full
from service.store.tournaments.ledgers import reserved_games

ASSUMED_ENTRANTS = 16
"""What a plan is made for while there is no club and nobody has entered."""
STEP_WAIT_SECONDS = 3


class CompetitionPlan(Struct, frozen=True, kw_only=True):
    """What a definition would do."""

    competition: Annotated[str | None, Meta(description="The id of the competition that it would amend.")] = None
    problems: Annotated[list[DefinitionProblem], Meta(description="It is refused unless this is empty.")]
    warnings: Annotated[
        list[DefinitionProblem], Meta(description="What is unwise, or would go wrong with this field.")
    ] = []
    entrants: Annotated[int, Meta(description="How many it was worked out for.")] = 0
    games: Annotated[int, Meta(description="About how many, in all its stages.")] = 0
    scoring: str = ""
    stages: list[PlannedStage] = []


def _completed(
    backend: Backend, caller: Caller, definition: CompetitionDefinition, existing: CompetitionBook | None
) -> CompetitionDefinition:
    """The definition with its key, and private if its club is. The caller must organise that club."""
    key = definition.key or (existing.definition.key if existing else definition.name)
    private = definition.private
    if definition.club:
        club = visible_club(backend.store, caller.actor, definition.club)
        authorize(caller.actor, ORGANISE_CLUB, club)
        private = private or club.private
    return replace(definition, key=key, private=private, name=" ".join(definition.name.split()))


def _expected_entrants(backend: Backend, definition: CompetitionDefinition, existing: CompetitionBook | None) -> int:
    """Those who have entered. Until entries close, the members of its club are expected too."""
    entered = existing.competition.entrants if existing else 0
    stored = load_club(backend.store, definition.club) if definition.club else None
    members = stored.club.rows - stored.club.staff if stored else 0
    if existing and existing.is_past_deadline(None):
        members = 0
    return min(MAX_ENTRANTS, max(entered, members) or ASSUMED_ENTRANTS)


def _plan(
    backend: Backend,
    caller: Caller,
    definition: CompetitionDefinition,
    existing: CompetitionBook | None,
    entrants: int | None = None,
) -> CompetitionPlan:
    """The domain's plan, and what this server's limits add to its problems."""
    settings, entrants = backend.settings, entrants or _expected_entrants(backend, definition, existing)
    planner = Planner(definition, entrants, existing, backend.store.now())
    problems = planner.problems
    for index, stage in enumerate(definition.stages):
        is_sound = not any(problem.field.startswith(f"stages[{index}]") for problem in problems)
        if is_sound and stage.options and stage.ruleset in RULESETS:
            with problems.noting(f"stages[{index}]."):
                checked_options(settings, RULESETS[stage.ruleset], stage.options)
    if definition.hosted_only:
        with problems.noting("hosted_only"):
            require_hosting(backend)
    if player := existing.competition.organiser.player if existing else caller.player:
        room = max(0, settings.max_tournament_games - reserved_games(backend.store, player)[0])
        if planner.budgeted_games > room:
            problems.add(
                "stages",
                f"With {entrants} entrants its tournaments come to {planner.budgeted_games:,} games, and its organiser "
                f"has room for {room:,} of {settings.limit('max_tournament_games')}. Make it smaller, or delete some.",
            )
    return CompetitionPlan(
        competition=existing.competition.id if existing else None,
        problems=list(problems),
        warnings=list(planner.warnings),
        entrants=entrants,
        games=sum(stage.games for stage in planner.stages),
        scoring=wording.scoring_of(definition),
        stages=planner.stages,
    )


def _require_sound(plan: CompetitionPlan) -> None:
    if plan.problems:
        detail = "\n".join(f"{problem.field}: {problem.detail}" for problem in plan.problems)
        raise Unprocessable("invalid_competition", detail, field=plan.problems[0].field)


def plan(
    backend: Backend, caller: Caller, definition: CompetitionDefinition, id: str | None, entrants: int | None
) -> CompetitionPlan:
    """It is checked as an amendment of the competition with this id, or else of the one that has its key."""
    caller.signed_in()
    key = _completed(backend, caller, definition, None).key or ""
    existing = None
    if id := id or competitions.find_by_key(backend.store, definition.club, caller.player, key):
        existing = book_for(backend, caller, id)
        authorize(caller.actor, ORGANISE_COMPETITION, existing.competition)
    return _plan(backend, caller, _completed(backend, caller, definition, existing), existing, entrants)


def create(
    backend: Backend, caller: Caller, requested: CompetitionDefinition, idempotency: IdempotencyKey
) -> ShownCompetition:
    store, settings = backend.store, backend.settings
    caller.signed_in()
    while not (made := idempotency.previous_result(store)):
        definition = _completed(backend, caller, requested, None)
        if other := competitions.find_by_key(store, definition.club, caller.player, definition.key or ""):
            detail = f"The competition {other} has the key {definition.key!r}. Amend it, or choose another `key`."
            raise Conflict("competition_exists", detail, field="key")
        if caller.player and competitions.count_organised(store, caller.player) >= settings.max_competitions:
            detail = f"One organiser's competitions are limited to {settings.limit('max_competitions')}. Delete one."
            raise TooMany("too_many_competitions", detail, retry_after=60)
        _require_sound(_plan(backend, caller, definition, None))
        now, title = store.now(), f"the competition {definition.name}"
        contest, write = new_contest(backend, caller, new_id(now), title, definition.club, definition.private)
        book = organiser.open_book(contest.id, definition, caller.actor, now)
        if store.commit([write.add(competitions.book_write(book, now.date)).add(idempotency.record(contest.id))])[0]:
            return describe(backend, caller, book)
    return read_competition(backend, caller, made)


def amend(backend: Backend, caller: Caller, id: str, requested: CompetitionDefinition) -> ShownCompetition:
    def edit(book: CompetitionBook) -> None:
        authorize(caller.actor, ORGANISE_COMPETITION, book.competition)
        definition = _completed(backend, caller, requested, book)
        if definition != book.definition:
            book.require_not_over()
            _require_sound(_plan(backend, caller, definition, book))
            organiser.amend(book, caller.actor, definition)

    return describe(backend, caller, change_competition(backend, caller, id, edit)[0])


def command(backend: Backend, caller: Caller, id: str, act: Callable[..., None], *arguments: Any) -> ShownCompetition:
    """Do one of the acts of `service.domain.competitions.organiser`, and wait a little for a worker to carry it out."""
    book, _ = change_competition(backend, caller, id, lambda book: act(book, caller.actor, *arguments))
    wait = STEP_WAIT_SECONDS if book.has_changed() else 0
    return read_competition(backend, caller, id, book.competition.version, wait)


def delete(backend: Backend, caller: Caller, id: str) -> None:
    caller.signed_in()
    while True:
        book = book_for(backend, caller, id)
        organiser.check_deletion(book.competition, caller.actor)
        with even_when_full():
            if book.competition.status == "cancelled":
                take_steps(backend, [id])  # so that its stages are cancelled too, if no worker has done that yet
                book = book_for(backend, caller, id)
            write = competitions.deletion_write(book).add(contest_write(book.competition.contest, held=False))
            if backend.store.commit([write])[0]:
                return
