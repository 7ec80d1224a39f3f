"""Reading tournaments. All of it is public."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar, get_args

from msgspec import Struct

from service.actions import waiting
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pages import Cursor
from service.actions.tournaments.steps import no_such_tournament
from service.actions.waiting import Update, long_poll
from service.domain.errors import Conflict
from service.domain.games import find_ruleset
from service.domain.names import name_key
from service.domain.tournaments.export import matches_csv, standings_csv
from service.domain.tournaments.model import Entrant, Match, Tournament, TournamentEvent, TournamentStatus, number_of
from service.domain.tournaments.shown import (
    ShownEntrant,
    ShownMatch,
    ShownTournament,
    show_entrant,
    show_match,
    show_tournament,
)
from service.domain.tournaments.standings import Standing, standings
from service.store import tournaments
from service.store.players import find_player

T = TypeVar("T")
News = tuple[list[TournamentEvent], ShownTournament]

_EVENTS_AT_A_TIME = 1000
_SEARCHED = 500


class TournamentPage(Struct, frozen=True):
    """Tournaments, newest first."""

    items: list[ShownTournament]
    next: Cursor


class EntrantPage(Struct, frozen=True):
    """Entrants, in order of entry."""

    items: list[ShownEntrant]
    next: Cursor


class StandingPage(Struct, frozen=True):
    """The standings, best first."""

    items: list[Standing]
    next: Cursor


class MatchPage(Struct, frozen=True):
    """Matches, in the order in which they were paired."""

    items: list[ShownMatch]
    next: Cursor


class TournamentEventPage(Struct, frozen=True):
    """A tournament's events, oldest first."""

    items: list[TournamentEvent]
    next: Cursor


def _page(items: Sequence[T], skip: int, limit: int) -> tuple[list[T], str | None]:
    return list(items[skip : skip + limit]), str(skip + limit) if len(items) > skip + limit else None


def head_of(backend: Backend, id: str) -> Tournament:
    if not (found := tournaments.load_heads(backend.store, [id])):
        raise no_such_tournament(id)
    return found[0]


def _field(
    backend: Backend, id: str, matches: Sequence[str] | None
) -> tuple[Tournament, dict[str, Entrant], list[Match]]:
    if not (found := tournaments.load_field(backend.store, id, matches)):
        raise no_such_tournament(id)
    return found


def list_tournaments(
    backend: Backend,
    caller: Caller,
    status: str | None = None,
    ruleset: str | None = None,
    player: str | None = None,
    cursor: str | None = None,
    limit: int = 50,
) -> TournamentPage:
    """A page may be short, or even empty, where many tournaments in a row do not fit."""
    store, scopes = backend.store, [status] if status else get_args(TournamentStatus)
    if ruleset is not None:
        find_ruleset(ruleset)
    if player is not None:
        found = find_player(store, caller.as_player().name if name_key(player) == "me" else player)
        scopes = [found.id] if found else []
    searched = _SEARCHED if player or ruleset else limit
    ids = tournaments.newest(store, scopes, cursor, searched + 1)
    heads = tournaments.load_heads(store, ids[:searched])
    fitting = [head for head in heads if status in (None, head.status) and ruleset in (None, head.terms.ruleset)]
    last = fitting[limit - 1].id if len(fitting) > limit else ids[searched - 1] if len(ids) > searched else None
    return TournamentPage([show_tournament(head) for head in fitting[:limit]], last)


def read_entrants(backend: Backend, id: str, skip: int, limit: int) -> EntrantPage:
    entrants, more = _page(list(_field(backend, id, ())[1].values()), skip, limit)
    return EntrantPage([show_entrant(entrant) for entrant in entrants], more)


def read_standings(backend: Backend, id: str, skip: int, limit: int) -> StandingPage:
    tournament, entrants, matches = _field(backend, id, None)
    return StandingPage(*_page(standings(tournament, entrants.values(), matches), skip, limit))


def export_standings(backend: Backend, id: str) -> bytes:
    tournament, entrants, matches = _field(backend, id, None)
    return standings_csv(standings(tournament, entrants.values(), matches), tournament.terms.tiebreaks or ())


def read_these_matches(backend: Backend, id: str, wanted: Sequence[str]) -> MatchPage:
    tournament, entrants, matches = _field(backend, id, wanted)
    return MatchPage([show_match(tournament, match, entrants) for match in matches], None)


def read_matches(
    backend: Backend, id: str, round: int | None, entrant: str | None, after: int, limit: int | None
) -> MatchPage:
    """The matches numbered above `after`. With no `limit`, all of them."""
    span = [f"m{after + number}" for number in range(1, limit + 2)] if limit and not (round or entrant) else None
    tournament, entrants, matches = _field(backend, id, span)
    fitting = [
        m for m in matches if number_of(m.id) > after and round in (None, m.round) and entrant in (None, *m.entrants)
    ]
    more = str(number_of(fitting[limit - 1].id)) if limit and len(fitting) > limit else None
    return MatchPage([show_match(tournament, match, entrants) for match in fitting[:limit]], more)


def export_matches(backend: Backend, id: str, round: int | None, entrant: str | None) -> bytes:
    return matches_csv(read_matches(backend, id, round, entrant, 0, None).items)


def _events(backend: Backend, id: str, after: int, limit: int) -> tuple[Tournament, list[TournamentEvent]]:
    if not (found := tournaments.load_events(backend.store, id, after, limit)):
        raise no_such_tournament(id)
    if after > (version := found[0].version):
        raise Conflict("resync", f"The tournament has {version} events, not {after}. Read it again from 0.")
    return found


def _poll(
    backend: Backend, caller: Caller, id: str, after: int, wait: float, limit: int
) -> tuple[Tournament, list[TournamentEvent]]:
    read = partial(_events, backend, id, after, limit)
    return long_poll(backend, caller, id, wait, read, lambda found: bool(found[1]) or found[0].over)


def read_tournament(backend: Backend, caller: Caller, id: str, after: int = 0, wait: float = 0) -> ShownTournament:
    return show_tournament(_poll(backend, caller, id, after, wait, 1)[0])


def read_events(backend: Backend, caller: Caller, id: str, after: int, wait: float, limit: int) -> TournamentEventPage:
    tournament, events = _poll(backend, caller, id, after, wait, limit)
    return TournamentEventPage(events, str(after + limit) if tournament.version > after + limit else None)


def read_audit(backend: Backend, id: str, skip: int, limit: int) -> TournamentEventPage:
    if not (found := tournaments.load_events(backend.store, id, skip, limit + 1, audit=True)):
        raise no_such_tournament(id)
    return TournamentEventPage(found[1][:limit], str(skip + limit) if len(found[1]) > limit else None)


def follow(backend: Backend, caller: Caller, id: str, after: int) -> Iterator[News | None] | None:
    """A stream of new events, each run of them with the tournament as it then stands."""

    def read(after: int) -> Update[News]:
        tournament, events = _events(backend, id, after, _EVENTS_AT_A_TIME)
        return Update((events, show_tournament(tournament)), after + len(events), tournament.version, tournament.over)

    return waiting.follow(backend, caller, id, after, read)
