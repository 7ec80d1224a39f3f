"""Reading competitions, their entrants, standings and events."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import visible_club
from service.actions.competitions.loading import book_for, competition_for, entrant_of_player, named_entrant
from service.actions.competitions.versions import playing_version
from service.actions.pages import Cursor
from service.actions.pause import Pause
from service.actions.tournaments.standings import read_standings as read_tournament_standings
from service.actions.waiting import long_poll
from service.domain.access import Actor, may
from service.domain.access.competitions import ORGANISE_COMPETITION, SEE_COMPETITION, SPEAK_FOR_ENTRANT
from service.domain.competitions import ranking
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.model import Competition, CompetitionEvent, Entrant, Part
from service.domain.competitions.shown import (
    CompetitionEntrant,
    CompetitionStanding,
    CompetitionSubmission,
    CompetitionSummary,
    ShownCompetition,
    StagePlace,
    show_competition,
    show_part,
    summarise,
)
from service.domain.competitions.terms import MAX_ENTRANTS, StageDefinition
from service.domain.errors import NotFound
from service.domain.ladders.standings import ranked
from service.store import competitions
from service.store.clubs import newest_clubs
from service.store.ladders import books as ladders
from service.store.players import names_of
from service.store.store import Store


class CompetitionPage(Struct, frozen=True):
    """Competitions, newest first."""

    items: list[CompetitionSummary]
    next: Cursor


class CompetitionEntrantPage(Struct, frozen=True):
    """Entrants, in order of entry."""

    items: list[CompetitionEntrant]
    next: Cursor


class CompetitionStandingPage(Struct, frozen=True):
    """The standings, best first. They are final once the competition has `finished`."""

    items: list[CompetitionStanding]
    next: Cursor


class CompetitionEventPage(Struct, frozen=True):
    """Events, oldest first."""

    items: list[CompetitionEvent]
    next: Cursor


def describe(backend: Backend, caller: Caller, book: CompetitionBook) -> ShownCompetition:
    return show_competition(book, caller.actor, entrant_of_player(backend.store, book, caller.player))


def _await_news(backend: Backend, caller: Caller, id: str, after: int, wait: float) -> Competition:
    def has_news(competition: Competition) -> bool:
        return competition.version > after or competition.over

    topic = competitions.topic(id)
    return long_poll(backend, caller, topic, wait, lambda: competition_for(backend, caller, id), has_news)


def read_competition(backend: Backend, caller: Caller, id: str, after: int = 0, wait: float = 0) -> ShownCompetition:
    if wait:
        _await_news(backend, caller, id, after, wait)
    return describe(backend, caller, book_for(backend, caller, id))


def read_events(
    backend: Backend, caller: Caller, id: str, cursor: int = 0, limit: int = 500, wait: float = 0
) -> CompetitionEventPage:
    latest = _await_news(backend, caller, id, cursor, wait).version
    events = competitions.read_events(backend.store, id, cursor, limit)
    return CompetitionEventPage(events, str(events[-1].id) if events and events[-1].id < latest else None)


def list_competitions(
    backend: Backend,
    caller: Caller,
    club: str | None = None,
    mine: bool = False,
    cursor: str | None = None,
    limit: int = 50,
) -> CompetitionPage:
    store, actor = backend.store, caller.actor
    own = [caller.player, *(one.id for one in newest_clubs(store, caller.player))] if caller.player else []
    if club:
        scopes = [visible_club(store, actor, club).id]
    elif mine:
        scopes = own
    else:
        scopes = [competitions.ALL if actor.operator else competitions.PUBLIC, *own]
    ids, items, pause = competitions.newest(store, scopes, cursor, limit + 1), [], Pause()
    for id in ids[:limit]:
        if (competition := competitions.load_competition(store, id)) and may(actor, SEE_COMPETITION, competition):
            items.append(summarise(competition))
        pause()
    return CompetitionPage(items, ids[limit - 1] if len(ids) > limit else None)


def _show_entrant(store: Store, actor: Actor, book: CompetitionBook, entrant: Entrant) -> CompetitionEntrant:
    is_own = may(actor, ORGANISE_COMPETITION, book.competition) or may(actor, SPEAK_FOR_ENTRANT, entrant)
    submissions = entrant.submissions if is_own else {}
    names = names_of(store, [*entrant.members, *(submission.bot for submission in submissions.values())])
    shown = [
        CompetitionSubmission(
            ruleset=ruleset,
            bot=names.get(submission.bot, ""),
            version=playing_version(store, book, entrant, ruleset),
            chosen=submission.chosen is not None,
            frozen=book.is_past_deadline(entrant),
        )
        for ruleset, submission in submissions.items()
    ]
    return CompetitionEntrant(
        id=entrant.id,
        name=entrant.name,
        status=entrant.status,
        members=[names[id] for id in entrant.members if id in names],
        house=entrant.house,
        seed=entrant.seed,
        deadline=book.deadline_of(entrant) if is_own else None,
        submissions=shown if is_own else None,
    )


def describe_entrant(backend: Backend, caller: Caller, book: CompetitionBook, entrant: Entrant) -> CompetitionEntrant:
    """With where it stands in each stage."""
    places = []
    for stage in book.definition.stages:
        for part in book.state(stage).parts:
            if entrant.id in part.entrants:
                rank = _rank_in(backend, caller, book, stage, part, entrant)
                places.append(StagePlace(stage.id, show_part(part, stage.is_ladder), rank, len(part.entrants)))
    return replace(_show_entrant(backend.store, caller.actor, book, entrant), places=places)


def _rank_in(
    backend: Backend, caller: Caller, book: CompetitionBook, stage: StageDefinition, part: Part, entrant: Entrant
) -> int | None:
    """From the stage's result, or while it is running from its ladder or tournament. House bots are not counted."""
    state, own = book.state(stage), part.entrants[entrant.id]
    if state.status != "running":
        return next((placing.rank for placing in state.placings if placing.entrant == entrant.id), None)
    if stage.is_ladder:
        ladder = ladders.load_book(backend.store, part.id)
        order = [contender.player for contender in ranked(ladder) if contender.player] if ladder else []
        return order.index(own) + 1 if own in order else None
    with suppress(NotFound):
        lines = read_tournament_standings(backend, caller, part.id, 0, MAX_ENTRANTS).items
        return next((line.rank for line in lines if line.entrant == own), None)
    return None


def read_entrant(backend: Backend, caller: Caller, id: str, name: str) -> CompetitionEntrant:
    book = book_for(backend, caller, id)
    return describe_entrant(backend, caller, book, named_entrant(backend.store, caller, book, name))


def list_entrants(
    backend: Backend, caller: Caller, id: str, cursor: int = 0, limit: int = 200
) -> CompetitionEntrantPage:
    book, actor, items, pause = book_for(backend, caller, id), caller.actor, [], Pause()
    for entrant in list(book.entrants.values())[cursor : cursor + limit]:
        items.append(_show_entrant(backend.store, actor, book, entrant))
        pause()
    return CompetitionEntrantPage(items, str(cursor + limit) if cursor + limit < len(book.entrants) else None)


def read_standings(
    backend: Backend, caller: Caller, id: str, cursor: int = 0, limit: int = 1000
) -> CompetitionStandingPage:
    book = book_for(backend, caller, id)
    lines = ranking.standings(book, Pause())
    items = [
        CompetitionStanding(
            line.rank,
            line.entrant,
            book.entrants[line.entrant].name,
            line.points,
            line.places,
            line.scores,
            line.dropped,
        )
        for line in lines[cursor : cursor + limit]
    ]
    return CompetitionStandingPage(items, str(cursor + limit) if cursor + limit < len(lines) else None)
