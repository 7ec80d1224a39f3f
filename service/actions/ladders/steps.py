"""A ladder's background work: counting its ended games, and then fitting and dealing. Both are safe to repeat."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil

from service.actions.backend import Backend
from service.actions.changes import make_game
from service.actions.ladders.bots import room_of_entrants, seat_of, unfunded_owners
from service.actions.quotas import expected_bytes, storage_write
from service.actions.work import TryLater
from service.domain.dealing import GameSetup
from service.domain.errors import Refusal
from service.domain.game import AnyGame, Seat
from service.domain.games import installed_rules
from service.domain.ladders.book import Book
from service.domain.ladders.counting import EndedGame, bench, count_games
from service.domain.ladders.model import Table
from service.store import queues
from service.store.games import NO_LOG, load_games, missing_from_redis
from service.store.ids import new_id
from service.store.ladders import books
from service.store.ladders.presence import present_bots
from service.store.store import Store
from service.store.write import Write

_ATTEMPTS = 10
_STEP_DELAY_MILLISECONDS = 500
"""While most of a ladder's tables are still busy, its next step waits this long, so that one fit serves more games."""
_HELD_UP_MILLISECONDS = 60_000
"""A version that waits for its owner's budget, or for hosting to come back, is looked at this often."""


def take_results(backend: Backend, ids: Sequence[str]) -> None:
    """Count ended games, each ladder's in one commit."""
    store = backend.store
    by_ladder: dict[str, list[AnyGame]] = defaultdict(list)
    for stored in load_games(store, dict.fromkeys(ids, NO_LOG))[1].values():
        by_ladder[stored.game.ladder or ""].append(stored.game)
    for id, games in by_ladder.items():
        _commit(store, id, partial(_counting_write, store, games))
    store.commit([Write().unschedule(queues.LADDER_RESULTS, id) for id in ids])


def _commit(store: Store, id: str, write_for: Callable[[Book], Write]) -> bool:
    """Gives False if the ladder has been deleted. One that keeps changing must not hold up the others, so it waits."""
    for _ in range(_ATTEMPTS):
        if not (book := books.load_book(store, id)):
            return False
        if store.commit([write_for(book)])[0]:
            return True
    raise TryLater(f"The ladder {id} keeps changing.")


def _counting_write(store: Store, games: Sequence[AnyGame], book: Book) -> Write:
    id, tables = book.ladder.id, book.ladder.tables
    books.load_results(store, book, {n for game in games if game.id in tables for n in tables[game.id].contenders})
    count_games(book, [_as_ended(game) for game in games], present_bots(store, id, book.now))
    if 2 * len(book.ladder.tables) <= book.ladder.terms.max_simultaneous_games:
        return books.book_write(book)
    return books.records_write(book).schedule_by(queues.LADDERS, id, book.now.wall + _STEP_DELAY_MILLISECONDS)


def _as_ended(game: AnyGame) -> EndedGame:
    forfeited = [number for number, seat in enumerate(game.seats) if seat.status == "forfeited"]
    cpu_seconds = {number: seat.cpu_seconds for number, seat in enumerate(game.seats)}
    return EndedGame(game.id, game.result.ranks if game.result else None, forfeited, cpu_seconds)


def take_steps(backend: Backend, ids: Sequence[str]) -> None:
    for id in ids:
        if not _commit(backend.store, id, partial(_step_write, backend)):
            backend.store.commit([Write().unschedule(queues.LADDERS, id)])


def _step_write(backend: Backend, book: Book) -> Write:
    """The new ratings and the new games."""
    from service.domain.ladders import director  # it imports numpy, which no other process should pay for

    store, id = backend.store, book.ladder.id
    _forget_lost_games(store, book)
    books.load_results(store, book, book.contenders)
    room, unfunded = room_of_entrants(backend, book), unfunded_owners(backend, book)
    write, tables = Write(), director.step(book, room, unfunded)
    for table in tables:
        write.add(_deal(backend, book, table))
    _note_holdups(book, room, unfunded)
    write.add(books.records_write(book))
    # If every table had a bot that was benched instead, no game will end and bring on the next step.
    due = book.now.wall if tables and not book.ladder.tables else _next_step(book)
    return write.unschedule(queues.LADDERS, id) if due is None else write.schedule(queues.LADDERS, id, due)


def _note_holdups(book: Book, room: Collection[str], unfunded: Collection[str]) -> None:
    for entrant in list(book.entrants.values()):
        reason = None
        if entrant.status == "active" and not book.contenders[entrant.current].placed:
            if entrant.owner in unfunded:
                reason = "Its owner has used up a day's CPU time on ladders, or all the storage allowed."
            elif entrant.hosted and entrant.player not in room:
                reason = "The server cannot play it at present."
        if reason != entrant.held_up:
            book.change_entrant(entrant.player, held_up=reason)


def _next_step(book: Book) -> int | None:
    """When to step again if no game ends and nobody enters. None for a ladder that waits for nothing."""
    if book.ladder.status != "open":
        return None
    times = []
    if ends_at := book.ladder.terms.ends_at:
        times.append(ceil(ends_at.timestamp() * 1000))
    if any(entrant.held_up for entrant in book.entrants.values()):
        times.append(book.now.wall + _HELD_UP_MILLISECONDS)
    return min(times, default=None)


def _forget_lost_games(store: Store, book: Book) -> None:
    """Free the tables of games that left Redis uncounted, as a broken one that the operator aborted may."""
    if lost := missing_from_redis(store, list(book.ladder.tables)):
        count_games(book, [EndedGame(id, None) for id in lost])


def _deal(backend: Backend, book: Book, table: Table) -> Write:
    """A bot plays all the seats of its side. If one cannot be seated, it is benched and there is no game."""
    ladder, terms = book.ladder, book.ladder.terms
    seats: dict[int, Seat] = {}
    for side, number in zip(ladder.layout, table.contenders, strict=True):
        contender = book.contenders[number]
        try:
            seats |= dict.fromkeys(side, seat_of(backend, book, contender, table.sponsor))
        except Refusal as refusal:
            if (entrant := book.entrants[contender.player or ""]).status == "active":
                bench(book, entrant, refusal.detail)
            return Write()
    rules = installed_rules(terms.ruleset)
    setup = GameSetup(
        id=new_id(book.now),
        rules=rules,
        seats=[seats[seat] for seat in sorted(seats)],
        options=rules.parse_options(terms.options or {}),
        seed=secrets.token_bytes(32),
        clock=terms.clock,
        ladder=ladder.id,
        private=terms.private,
        audience=ladder.contest.audience,
    )
    referee, write = make_game(backend.store, setup, book.now)
    book.change_ladder(tables={**ladder.tables, setup.id: table})
    if table.sponsor:
        write.add(storage_write(backend, table.sponsor, expected_bytes(referee.game)))
    return write
