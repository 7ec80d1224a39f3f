"""Reading the standings.

Tie-breaks depend on every match. So a small tournament's standings are worked out for each request, and a big one's by
a worker, which stores them. A reader who finds those out of date asks for new ones and waits, and any number of readers
share the one computation.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pages import Cursor
from service.actions.tournaments.contacts import contacts_of
from service.actions.tournaments.reading import visible_records
from service.actions.tournaments.steps import head_of, no_pause, records_of
from service.actions.waiting import long_poll
from service.domain.errors import NotFound, TooMany
from service.domain.tournaments.export import standings_csv
from service.domain.tournaments.formats import MAX_ENTRANTS
from service.domain.tournaments.standings import Standing, standings
from service.store import queues
from service.store.scripts import even_when_full
from service.store.tournaments.heads import StoredTournament
from service.store.tournaments.keys import standings_topic
from service.store.tournaments.ledgers import standings_write
from service.store.tournaments.records import TournamentRecords, decode_standing
from service.store.write import Write

SMALL_STANDINGS = 400
"""Up to this many entrants and seats at matches together, working out the standings takes a millisecond or two."""
WAIT_SECONDS = 10


class StandingPage(Struct, frozen=True):
    """The standings, best first."""

    items: list[Standing]
    next: Cursor


def read_standings(backend: Backend, caller: Caller, id: str, after: int, limit: int) -> StandingPage:
    lines = list(_lines(backend, caller, visible_records(backend, caller, id), after, limit + 1))
    return StandingPage(lines[:limit], str(after + limit) if len(lines) > limit else None)


def export_standings(backend: Backend, caller: Caller, id: str) -> Iterator[bytes]:
    records = visible_records(backend, caller, id)
    lines = _lines(backend, caller, records, 0, MAX_ENTRANTS)
    return standings_csv(lines, records.tournament.terms.tiebreaks or (), contacts_of(backend, caller.actor, records))


def _lines(backend: Backend, caller: Caller, records: TournamentRecords, after: int, limit: int) -> Iterator[Standing]:
    """Lines that count everything up to the moment of the request. A refusal is raised at once, not by the iterator."""
    if _is_small(records.stored):
        return iter(_work_out(records)[after : after + limit])
    if records.stored.standings_version < records.tournament.version:
        _wait_for_worker(backend, caller, records.tournament.id, records.tournament.version)
    return _decoded(records, records.standings(after, limit))


def _decoded(records: TournamentRecords, lines: list[bytes]) -> Iterator[Standing]:
    for line in lines:
        yield decode_standing(line)
        records.pause()


def _is_small(stored: StoredTournament) -> bool:
    return stored.entrants + stored.tournament.matches * stored.tournament.tables.largest <= SMALL_STANDINGS


def _work_out(records: TournamentRecords) -> list[Standing]:
    return standings(records.tournament, list(records.entrants_after()), list(records.matches()))


def _wait_for_worker(backend: Backend, caller: Caller, id: str, version: int) -> None:
    store = backend.store

    def ask_unless_ready() -> bool:
        # It asks again after each waking, since the worker may have been busy with an older version.
        if not (ready := head_of(backend, id).standings_version >= version):
            with even_when_full():  # a full store must still answer readers
                store.commit([Write().schedule(queues.STANDINGS, id, store.now().wall, notify=True)])
        return ready

    if not long_poll(backend, caller, standings_topic(id), WAIT_SECONDS, ask_unless_ready, bool):
        raise TooMany("tournament_busy", "The standings are still being worked out. Send this again.")


def update_write(records: TournamentRecords) -> Write:
    """Work out the standings, if they are kept and out of date, and return the write that stores them."""
    if _is_small(records.stored) or records.stored.standings_version >= records.tournament.version:
        return Write()
    return standings_write(records.tournament, _work_out(records))


def store_standings(backend: Backend, ids: Sequence[str]) -> None:
    for id in ids:
        try:
            write = update_write(records_of(backend, id, no_pause))
            head_of(backend, id)  # so that nothing is stored for one that was deleted meanwhile
        except NotFound:
            write = Write()
        write.wake.append(standings_topic(id))
        with even_when_full():
            backend.store.commit([write.unschedule(queues.STANDINGS, id)])
