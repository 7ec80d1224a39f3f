"""Creating a ladder, and what its organiser does to it."""

from typing import Any

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.contests import new_contest
from service.actions.game_setup import checked_options
from service.actions.ladders.loading import book_for, change_ladder, ladder_for
from service.domain.access import authorize
from service.domain.access.ladders import ORGANISE_LADDER
from service.domain.errors import TooMany
from service.domain.games import find_ruleset
from service.domain.ladders import entries
from service.domain.ladders.book import Book, new_ladder
from service.domain.ladders.model import LadderTerms
from service.domain.ladders.shown import ShownLadder, show_ladder
from service.domain.names import tidy_name
from service.store.idempotency import IdempotencyKey
from service.store.ids import new_id
from service.store.ladders import books
from service.store.scripts import even_when_full
from service.store.webhooks import webhooks_deletion_write
from service.store.write import Write


def make_ladder(backend: Backend, caller: Caller, terms: LadderTerms) -> tuple[Book, Write]:
    """A new ladder that the caller organises, and the write that stores it."""
    store, settings = backend.store, backend.settings
    caller.signed_in()
    checked_options(settings, find_ruleset(terms.ruleset), terms.options or {})
    if caller.player and books.count_organised(store, caller.player) >= settings.max_ladders:
        detail = f"One organiser's ladders are limited to {settings.limit('max_ladders')}. Delete one."
        raise TooMany("too_many_ladders", detail, retry_after=60)
    now = store.now()
    title = f"the ladder {tidy_name(terms.name)}"
    contest, write = new_contest(backend, caller, new_id(now), title, terms.club, terms.private)
    book = new_ladder(contest.id, replace(terms, private=contest.private), caller.actor.identity, now)
    return book, write.add(books.book_write(book))


def create(backend: Backend, caller: Caller, terms: LadderTerms, idempotency: IdempotencyKey) -> ShownLadder:
    while not (made := idempotency.previous_result(backend.store)):
        book, write = make_ladder(backend, caller, terms)
        if backend.store.commit([write.add(idempotency.record(book.ladder.id))])[0]:
            return show_ladder(book.ladder)
    return show_ladder(ladder_for(backend, caller, made))


def amend(backend: Backend, caller: Caller, id: str, changes: dict[str, Any]) -> ShownLadder:
    def edit(book: Book) -> None:
        authorize(caller.actor, ORGANISE_LADDER, book.ladder)
        entries.amend(book, changes)

    caller.signed_in()
    return show_ladder(change_ladder(backend, caller, id, edit).ladder)


def end(backend: Backend, caller: Caller, id: str) -> ShownLadder:
    def edit(book: Book) -> None:
        authorize(caller.actor, ORGANISE_LADDER, book.ladder)
        entries.close(book)

    caller.signed_in()
    return show_ladder(change_ladder(backend, caller, id, edit).ladder)


def delete(backend: Backend, caller: Caller, id: str) -> None:
    """A public ladder that is deleted starts again, empty."""
    caller.signed_in()
    while True:
        book = book_for(backend, caller, id)
        authorize(caller.actor, ORGANISE_LADDER, book.ladder)
        with even_when_full():
            if backend.store.commit([books.deletion_write(book).add(webhooks_deletion_write(backend.store, id))])[0]:
                return
