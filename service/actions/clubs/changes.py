"""The one way in which a club changes: load it, let an edit act on its book, and commit that with its audit log."""

from collections.abc import Callable
from typing import TypeVar

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.changes import spaced_attempts
from service.actions.clubs.departures import bots_release_write, team_leavers, withdraw_leavers
from service.actions.pause import Pause
from service.domain.access import Actor, authorize
from service.domain.access.clubs import SEE_CLUB, no_such_club
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import Club
from service.domain.errors import TooMany
from service.store.clubs import ClubRows, StoredClub, club_write, load_club
from service.store.store import Store
from service.store.write import Write

T = TypeVar("T")

ClubEdit = Callable[[ClubBook, Write], T]
"""Acts on a book or refuses, and may be run again after a lost race. What it adds to the write is committed too."""


def stored_club(store: Store, id: str) -> StoredClub:
    if not (stored := load_club(store, id)):
        raise no_such_club(id)
    return stored


def visible_club(store: Store, actor: Actor, id: str) -> Club:
    """To an outsider, a private club is just as one that does not exist."""
    club = stored_club(store, id).club
    authorize(actor, SEE_CLUB, club)
    return club


def change_club(
    backend: Backend, caller: Caller, id: str, edit: ClubEdit[T], *, outsider: bool = False, dry_run: bool = False
) -> tuple[ClubBook, T]:
    """Returns the book as it was committed, and what the edit returned. A dry run only makes the edit.

    The caller must be signed in and able to see the club. With `outsider` neither is checked: the edit then checks
    a code or an invitation, and refuses with `SEE_CLUB` before it gives any other reason.
    """
    store = backend.store
    if not outsider:
        caller.signed_in()
    for _ in spaced_attempts():
        # Roles are read after the club, so that one who has just lost theirs also loses the race to commit.
        stored, by, write = stored_club(store, id), caller.actor, Write()
        if not outsider:
            authorize(by, SEE_CLUB, stored.club)
        book = ClubBook(stored.club, ClubRows(store, id), by, store.now(), Pause())
        outcome = edit(book, write)
        if dry_run:
            return book, outcome
        write.add(club_write(stored, book)).add(bots_release_write(store, id, team_leavers(book)))
        if store.commit([write])[0]:
            withdraw_leavers(backend, book)
            return book, outcome
    raise TooMany("club_busy", "The club keeps changing. Send this again.")
