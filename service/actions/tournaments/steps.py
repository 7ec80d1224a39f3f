"""The one way in which a tournament changes: load it, act, do what is due, and commit that with its games."""

import random
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from service.actions.callers import Caller
from service.actions.changes import ATTEMPTS, GameEdit, make_game, prepare_changes
from service.domain.access import Actor
from service.domain.errors import NotFound, TooMany
from service.domain.referee import Referee
from service.domain.tournaments import director
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.rated import Departure, is_under_daily_limit
from service.store.daily_limit import DailyLimit
from service.store.store import Store
from service.store.tournaments import Stale, StoredTournament, ledger_write, load_ledger
from service.store.write import Write

T = TypeVar("T")

TournamentEdit = Callable[[Ledger, Write], T]
"""Acts on a ledger or refuses, and may be run again after a lost race. What it adds to the write is committed too."""

SMALL_FIELD = 40
FEW_ROUNDS = 20
"""A request on a bigger tournament leaves pairing and new games to a worker, so as not to hold up other requests."""


def actor_of(caller: Caller) -> Actor:
    caller.signed_in()
    return caller.actor


def no_such_tournament(id: str) -> NotFound:
    return NotFound("tournament_not_found", f"There is no tournament {id!r}.")


def open_stored(store: Store, id: str) -> tuple[StoredTournament, Ledger]:
    if not (found := load_ledger(store, id, store.now())):
        raise no_such_tournament(id)
    return found


def change_tournament(store: Store, id: str, edit: TournamentEdit[T], *, in_worker: bool = False) -> tuple[Ledger, T]:
    """The ledger as it was committed, and what the edit gave."""
    for attempt in range(ATTEMPTS):
        stored, ledger = open_stored(store, id)
        write = Write()
        try:
            outcome = edit(ledger, write)
            due = director.advance(ledger) if in_worker or _is_small(ledger) else ledger.now.date
        except Stale:
            continue
        write.add(ledger_write(stored, ledger, due)).add(_games_write(store, ledger))
        if store.commit([write])[0]:
            return ledger, outcome
        time.sleep(random.uniform(0, 0.002 * min(attempt, 25)))  # so that a crowd of entries does not keep colliding
    raise TooMany("tournament_busy", "The tournament keeps changing. Send this again.")


def _is_small(ledger: Ledger) -> bool:
    return len(ledger.entrants) <= SMALL_FIELD and (ledger.terms.rounds or 0) <= FEW_ROUNDS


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
    return write.add(limit.write)
