"""The one way in which a tournament changes: load it, act, do what is due, and commit that with its games."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Literal, TypeVar

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.changes import GameEdit, make_game, prepare_changes, spaced_attempts
from service.actions.pause import Pause
from service.actions.tournaments.bots import pin_version
from service.domain.access import Actor, authorize
from service.domain.access.tournaments import SEE_TOURNAMENT, no_such_tournament
from service.domain.errors import NotFound, TooMany
from service.domain.game import AnyGame
from service.domain.referee import Referee
from service.domain.tournaments import director
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.rated import Departure, is_under_daily_limit
from service.store import queues
from service.store.daily_limit import DailyLimit
from service.store.store import Store
from service.store.tournaments.heads import StoredTournament, load_head
from service.store.tournaments.ledgers import LedgerSource, Stale, ledger_write
from service.store.tournaments.records import TournamentRecords
from service.store.write import Write

T = TypeVar("T")

TournamentEdit = Callable[[Ledger, Write], T]
"""Acts on a ledger or refuses, and may be run again after a lost race. What it adds to the write is committed too."""

Runner = Literal["request", "results_worker", "pairing_worker"]
"""What is taking a step. Each leaves to the next what would hold up its own work for others."""

SMALL_FIELD = 40
FEW_MATCHES = 250
"""A request on a tournament with more entrants, or more unsettled matches, leaves all that is due to a worker."""
QUICK_FIELD = 10
QUICK_ROUNDS = 20
"""Within these and `FEW_MATCHES`, pairing tables of two takes a few milliseconds. The pairing worker does the rest."""


def actor_in(backend: Backend, caller: Caller, id: str) -> Actor:
    """The caller, who must be signed in and able to see this tournament. Every change by a request begins with it."""
    caller.signed_in()
    actor = caller.actor
    authorize(actor, SEE_TOURNAMENT, head_of(backend, id).tournament)
    return actor


def head_of(backend: Backend, id: str) -> StoredTournament:
    if not (stored := load_head(backend.store, id)):
        raise no_such_tournament(id)
    return stored


def records_of(backend: Backend, id: str, pause: Callable[[], None] | None = None) -> TournamentRecords:
    return TournamentRecords(backend.store, backend.archive, head_of(backend, id), pause or Pause())


def no_pause() -> None:
    """For a worker, whose process has nothing else to run meanwhile."""


def change_tournament(
    backend: Backend, id: str, edit: TournamentEdit[T], runner: Runner = "request", *, dry_run: bool = False
) -> tuple[Ledger, T]:
    """Returns the ledger as it was committed, and what the edit returned. A dry run only makes the edit."""
    store = backend.store
    for _ in spaced_attempts():
        records = records_of(backend, id, Pause() if runner == "request" else no_pause)
        source, write = LedgerSource(store, records, backend.settings.max_tournament_games), Write()
        with suppress(Stale):
            ledger = source.open_ledger()
            ledger.pin_version = partial(pin_version, backend, ledger)
            outcome = edit(ledger, write)
            if dry_run:
                return ledger, outcome
            if runner == "request" and not _is_small(ledger):
                due: datetime | None = ledger.now.date
            else:
                due = director.advance(ledger, may_pair=runner == "pairing_worker" or _is_quick_to_pair(ledger))
            write.add(ledger_write(source, ledger, due)).add(_games_write(store, ledger))
            if store.commit([write])[0]:
                return ledger, outcome
    raise TooMany("tournament_busy", "The tournament keeps changing. Send this again.")


def _is_small(ledger: Ledger) -> bool:
    return len(ledger.entrants) <= SMALL_FIELD and len(ledger.current) <= FEW_MATCHES


def _is_quick_to_pair(ledger: Ledger) -> bool:
    tournament = ledger.tournament
    is_short = (tournament.terms.rounds or 0) <= QUICK_ROUNDS and tournament.matches <= FEW_MATCHES
    return is_short and len(ledger.entrants) <= QUICK_FIELD and tournament.tables.largest == 2


def _games_write(store: Store, ledger: Ledger) -> Write:
    """The games that the step starts, reveals or resigns from."""
    edits: list[tuple[str, GameEdit]] = [(id, Referee.lift_embargo) for id in ledger.revealed]
    departure = Departure(ledger)
    edits += [(id, partial(departure.resign, seat=seat)) for id, seat in ledger.resignations]
    _, write = prepare_changes(store, edits)
    limit, limited = DailyLimit(store, ledger.now), ledger.new_games and is_under_daily_limit(ledger)
    for setup in ledger.new_games:
        over_limit = limited and setup.verdict is None and not limit.admit(setup.rules.id, setup.seats)
        write.add(make_game(store, replace(setup, verdict="daily_limit") if over_limit else setup, ledger.now)[1])
        ledger.pause()
    return write.add(limit.write)


def take_step(backend: Backend, id: str, games: Sequence[AnyGame] = (), runner: Runner = "results_worker") -> None:
    """In a worker: record these ended games, and do what is due. A tournament that was deleted needs nothing."""
    try:
        change_tournament(backend, id, lambda ledger, _: director.record(ledger, games), runner)
    except NotFound:
        backend.store.commit([Write().unschedule(queues.TOURNAMENTS, id).unschedule(queues.PAIRINGS, id)])


def take_steps(backend: Backend, ids: Sequence[str]) -> None:
    for id in ids:
        take_step(backend, id)


def pair_rounds(backend: Backend, ids: Sequence[str]) -> None:
    for id in ids:
        take_step(backend, id, runner="pairing_worker")
