"""Reading tournaments. A function that takes no caller checks nothing: call `require_visible` first."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, get_args

from msgspec import Raw, Struct, json

from service.actions import waiting
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import visible_club
from service.actions.pages import Cursor
from service.actions.pause import ReaderPause
from service.actions.tournaments.contacts import contacts_of
from service.actions.tournaments.steps import records_of
from service.actions.waiting import Update, long_poll
from service.domain.access import authorize, may
from service.domain.access.tournaments import ORGANISE, SEE_TOURNAMENT
from service.domain.errors import Conflict
from service.domain.games import find_ruleset
from service.domain.names import name_key
from service.domain.tournaments.export import matches_csv
from service.domain.tournaments.model import Entrant, Tournament, TournamentEvent, TournamentStatus, number_of
from service.domain.tournaments.shown import (
    ShownEntrant,
    ShownMatch,
    ShownTournament,
    show_entrant,
    show_match,
    show_tournament,
)
from service.store import cursors
from service.store.players import find_player
from service.store.store import Store
from service.store.tournaments.heads import each_head, newest
from service.store.tournaments.keys import status_scope
from service.store.tournaments.records import BATCH, TournamentRecords

News = tuple[list[TournamentEvent], ShownTournament]

_SEARCHED = 500
"""How many tournaments a list looks through for one page."""
_PAGE_BYTES = 500_000
"""A page of tournaments ends once this much has been read, since each may have large options."""


class TournamentPage(Struct, frozen=True):
    """Tournaments, newest first."""

    items: list[ShownTournament]
    next: Cursor


class EntrantPage(Struct, frozen=True):
    """Entrants, in order of entry."""

    items: list[ShownEntrant]
    next: Cursor


class MatchPage(Struct, frozen=True):
    """Matches, in the order in which they were paired."""

    items: list[ShownMatch]
    next: Cursor


class TournamentEventPage(Struct, frozen=True):
    """A tournament's events, oldest first."""

    items: list[TournamentEvent]
    next: Cursor


def reader_records(backend: Backend, id: str) -> TournamentRecords:
    return records_of(backend, id, ReaderPause())


def visible_records(backend: Backend, caller: Caller, id: str) -> TournamentRecords:
    records = reader_records(backend, id)
    authorize(caller.actor, SEE_TOURNAMENT, records.tournament)
    return records


def require_visible(backend: Backend, caller: Caller, id: str) -> None:
    visible_records(backend, caller, id)


def _scopes(store: Store, caller: Caller, status: str | None, player: str | None, club: str | None) -> list[str]:
    """The lists to look through. With no filter: the public tournaments, and the private ones of the caller."""
    if player is not None:
        found = find_player(store, caller.as_player().name if name_key(player) == "me" else player)
        return [found.id] if found else []
    if club is not None:
        return [visible_club(store, caller.actor, club).id]
    statuses = [status] if status else get_args(TournamentStatus)
    scopes = [status_scope(each, private=False) for each in statuses]
    if caller.is_operator:
        return scopes + [status_scope(each, private=True) for each in statuses]
    return [*scopes, caller.player] if caller.player else scopes


def list_tournaments(
    backend: Backend,
    caller: Caller,
    status: str | None = None,
    ruleset: str | None = None,
    player: str | None = None,
    club: str | None = None,
    cursor: str | None = None,
    limit: int = 50,
) -> TournamentPage:
    """A page may be short, or even empty, where many tournaments in a row do not fit or are large."""
    store, actor = backend.store, caller.actor
    if ruleset is not None:
        find_ruleset(ruleset)
    before = cursor and (cursors.unseal(store, cursor) or cursor)  # it is sealed where it may be a hidden one's id
    ids = newest(store, _scopes(store, caller, status, player, club), before, _SEARCHED + 1)
    items: list[ShownTournament] = []
    last, bytes_read, pause = "", 0, ReaderPause()
    for head, size in each_head(store, ids[:_SEARCHED]):
        fits = status in (None, head.status) and ruleset in (None, head.terms.ruleset)
        fits = fits and club in (None, head.terms.club) and may(actor, SEE_TOURNAMENT, head)
        if fits and len(items) == limit:
            return TournamentPage(items, items[-1].id)
        if bytes_read > _PAGE_BYTES:
            return TournamentPage(items, cursors.seal(store, last))
        if fits:
            items.append(show_tournament(head))
        last, bytes_read = head.id, bytes_read + size
        pause()
    return TournamentPage(items, cursors.seal(store, ids[_SEARCHED - 1]) if len(ids) > _SEARCHED else None)


def read_entrants(backend: Backend, caller: Caller, id: str, after: int, limit: int) -> EntrantPage:
    records = visible_records(backend, caller, id)
    organises = may(caller.actor, ORGANISE, records.tournament)
    items = [show_entrant(entrant, to_organiser=organises) for entrant in records.entrants_after(after, limit)]
    return EntrantPage(items, str(after + limit) if records.stored.entrants > after + limit else None)


def read_these_matches(backend: Backend, id: str, wanted: Sequence[str]) -> MatchPage:
    return MatchPage(list(_shown_matches(reader_records(backend, id), list(map(number_of, wanted)))), None)


def read_matches(
    backend: Backend, id: str, round: int | None, entrant: str | None, after: int, limit: int
) -> MatchPage:
    """A page of the matches that are numbered above `after`."""
    records = reader_records(backend, id)
    numbers = records.candidate_matches(round, entrant, after)
    items: list[Any] = []
    last = after
    for match in _shown_matches(records, numbers, round, entrant, min(BATCH, limit + 1)):
        if len(items) == limit:
            return MatchPage(items, str(last))
        items.append(Raw(json.encode(match)))  # one by one, because thousands would take too long in one call
        last = number_of(match.id)
    return MatchPage(items, None)


def export_matches(
    backend: Backend, caller: Caller, id: str, round: int | None, entrant: str | None
) -> Iterator[bytes]:
    records = visible_records(backend, caller, id)
    matches = _shown_matches(records, records.candidate_matches(round, entrant, 0), round, entrant)
    return matches_csv(matches, contacts_of(backend, caller.actor, records))


def _shown_matches(
    records: TournamentRecords,
    numbers: Sequence[int],
    round: int | None = None,
    entrant: str | None = None,
    batch_size: int = BATCH,
) -> Iterator[ShownMatch]:
    """Those of the matches with these numbers that are of the round and the entrant."""
    entrants: dict[str, Entrant] = {}
    for batch in records.match_batches(numbers, batch_size):
        matches = [match for match in batch if round in (None, match.round) and entrant in (None, *match.entrants)]
        unknown = {id for match in matches for id in match.entrants if id not in entrants}
        entrants.update((found.id, found) for found in records.entrants(list(unknown)))
        for match in matches:
            yield show_match(records.tournament, match, entrants)
            records.pause()


def _events(
    backend: Backend, caller: Caller, id: str, after: int, limit: int
) -> tuple[Tournament, list[TournamentEvent]]:
    records = visible_records(backend, caller, id)
    if after > (version := records.tournament.version):
        raise Conflict("resync", f"The tournament has {version} events, not {after}. Read it again from 0.")
    return records.tournament, records.events("events", after, min(limit, version - after))


def _poll(
    backend: Backend, caller: Caller, id: str, after: int, wait: float, limit: int
) -> tuple[Tournament, list[TournamentEvent]]:
    read = partial(_events, backend, caller, id, after, limit)
    return long_poll(backend, caller, id, wait, read, lambda found: found[0].version > after or found[0].over)


def read_tournament(backend: Backend, caller: Caller, id: str, after: int = 0, wait: float = 0) -> ShownTournament:
    return show_tournament(_poll(backend, caller, id, after, wait, 0)[0])


def read_events(backend: Backend, caller: Caller, id: str, after: int, wait: float, limit: int) -> TournamentEventPage:
    tournament, events = _poll(backend, caller, id, after, wait, limit)
    return TournamentEventPage(events, str(after + limit) if tournament.version > after + limit else None)


def read_audit(backend: Backend, id: str, after: int, limit: int) -> TournamentEventPage:
    events = reader_records(backend, id).events("audit", after, limit + 1)
    return TournamentEventPage(events[:limit], str(after + limit) if len(events) > limit else None)


def follow(backend: Backend, caller: Caller, id: str, after: int) -> Iterator[News | None] | None:
    """A stream of new events, each run of them with the tournament as it then stands."""

    def read(after: int) -> Update[News]:
        tournament, events = _events(backend, caller, id, after, BATCH)
        return Update((events, show_tournament(tournament)), after + len(events), tournament.version, tournament.over)

    return waiting.follow(backend, caller, id, after, read)
