"""Loading a ladder for a request, which is where it is checked that the caller may see it."""

from collections.abc import Callable

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.changes import spaced_attempts
from service.actions.waiting import long_poll
from service.domain.access import authorize
from service.domain.access.ladders import SEE_LADDER, no_such_ladder
from service.domain.errors import NotFound, TooMany
from service.domain.games import RULESETS
from service.domain.ladders.book import Book, public_ladder
from service.domain.ladders.model import Entrant, Ladder
from service.domain.names import name_key
from service.store.ladders import books, keys
from service.store.store import Store


def unplayed_book(store: Store, id: str) -> Book:
    """The book of a ladder that is not stored. Only a public ladder can be so, until a bot enters it."""
    if id not in RULESETS:
        raise no_such_ladder(id)
    return public_ladder(id, store.now())


def ladder_for(backend: Backend, caller: Caller, id: str, after: int = 0, wait: float = 0) -> Ladder:
    """The ladder's head. With `wait`, not until its version is past `after` or it has ended."""

    def read() -> Ladder:
        ladder = books.load_ladder(backend.store, id) or unplayed_book(backend.store, id).ladder
        authorize(caller.actor, SEE_LADDER, ladder)
        return ladder

    def has_news(ladder: Ladder) -> bool:
        return ladder.version > after or ladder.status == "ended"

    return long_poll(backend, caller, keys.topic(id), wait, read, has_news) if wait else read()


def book_for(backend: Backend, caller: Caller, id: str) -> Book:
    book = books.load_book(backend.store, id) or unplayed_book(backend.store, id)
    authorize(caller.actor, SEE_LADDER, book.ladder)
    return book


def change_ladder(backend: Backend, caller: Caller, id: str, edit: Callable[[Book], None]) -> Book:
    """Edit the book and commit it. After a lost race the edit is made again."""
    for _ in spaced_attempts():
        book = book_for(backend, caller, id)
        edit(book)
        if not book.has_changed() or backend.store.commit([books.book_write(book)])[0]:
            return book
    raise TooMany("ladder_busy", "The ladder keeps changing. Send this again.")


def entrant_named(book: Book, name: str) -> Entrant:
    wanted = name_key(name)
    for entrant in book.entrants.values():
        if name_key(entrant.name) == wanted:
            return entrant
    raise NotFound("entrant_not_found", f"No bot named {name!r} has entered {book.ladder.terms.name}.")


def resolve_name(caller: Caller, name: str) -> str:
    """The name itself, or for `me` the caller's."""
    return caller.as_player().name if name_key(name) == "me" else name
