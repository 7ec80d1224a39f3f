"""Loading a competition for a request, which is where it is checked that the caller may see it."""

from collections.abc import Callable
from typing import TypeVar

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.changes import spaced_attempts
from service.domain.access import authorize
from service.domain.access.competitions import SEE_COMPETITION, no_such_competition
from service.domain.clubs.model import ClubMember, team_group
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.entries import entrant_of
from service.domain.competitions.model import Competition, Entrant
from service.domain.errors import NotFound, TooMany
from service.domain.names import name_key
from service.store import competitions
from service.store.clubs import ClubRows
from service.store.players import find_player
from service.store.store import Store

T = TypeVar("T")


def competition_for(backend: Backend, caller: Caller, id: str) -> Competition:
    if not (competition := competitions.load_competition(backend.store, id)):
        raise no_such_competition(id)
    authorize(caller.actor, SEE_COMPETITION, competition)
    return competition


def book_for(backend: Backend, caller: Caller, id: str) -> CompetitionBook:
    if not (book := competitions.load_book(backend.store, id)):
        raise no_such_competition(id)
    authorize(caller.actor, SEE_COMPETITION, book.competition)
    return book


def change_competition(
    backend: Backend, caller: Caller, id: str, edit: Callable[[CompetitionBook], T]
) -> tuple[CompetitionBook, T]:
    """Edit the book and commit it, and have a worker do what follows. After a lost race the edit is made again."""
    caller.signed_in()
    for _ in spaced_attempts():
        book = book_for(backend, caller, id)
        outcome = edit(book)
        if not book.has_changed() or backend.store.commit([competitions.book_write(book, book.now.date)])[0]:
            return book, outcome
    raise TooMany("competition_busy", "The competition keeps changing. Send this again.")


def club_row(store: Store, book: CompetitionBook, player: str) -> ClubMember | None:
    """The player's row in the club that holds the competition, if they have joined it."""
    club = book.definition.club
    row = ClubRows(store, club).member_of(player) if club else None
    return row if row and row.joined else None


def team_of(book: CompetitionBook, row: ClubMember | None) -> str | None:
    """The group of the team that a member of the club is in."""
    club = book.definition.club
    return team_group(club, row.team) if club and row and row.team else None


def entrant_of_player(store: Store, book: CompetitionBook, player: str | None) -> Entrant | None:
    return entrant_of(book, player, team_of(book, club_row(store, book, player))) if player else None


def named_entrant(store: Store, caller: Caller, book: CompetitionBook, name: str) -> Entrant:
    """The entrant with this id or name, or the one that the player of this name, or `me`, belongs to."""
    wanted = name_key(name)
    if wanted == "me":
        found = entrant_of_player(store, book, caller.as_player().player)
    else:
        by_name = (entrant for entrant in book.entrants.values() if name_key(entrant.name) == wanted)
        found = book.entrants.get(name) or next(by_name, None)
        if found is None and (player := find_player(store, name)):
            found = entrant_of_player(store, book, player.id)
    if found is None:
        raise NotFound("entrant_not_found", f"Nobody called {name!r} has entered {book.definition.name}.")
    return found
