"""Creating, changing and deleting a club."""

import secrets
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import change_club, stored_club
from service.actions.clubs.departures import bots_release_write
from service.actions.clubs.reading import club_as_seen, read_club
from service.actions.pause import Pause
from service.domain.access import authorize
from service.domain.access.clubs import OWN_CLUB, SEE_CLUB
from service.domain.clubs import management
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import Club
from service.domain.clubs.shown import ShownClub
from service.domain.errors import Conflict, TooMany
from service.store.clubs import ClubRows, club_write, count_founded, deletion_write, holds_contests
from service.store.idempotency import IdempotencyKey
from service.store.ids import new_id
from service.store.webhooks import webhooks_deletion_write


class JoinCode(Struct, frozen=True):
    """A code with which anybody may join a club."""

    join_code: Annotated[str, Meta(description="Shown this once. It works until it is replaced or revoked.")]


def create(
    backend: Backend,
    caller: Caller,
    idempotency: IdempotencyKey,
    name: str,
    private: bool = False,
    open_entry: bool = False,
) -> ShownClub:
    store, by = backend.store, caller.actor
    caller.signed_in()
    while not (made := idempotency.previous_result(store)):
        if by.player and count_founded(store, by.player) >= backend.settings.max_clubs:
            detail = f"The clubs that one player has created are limited to {backend.settings.limit('max_clubs')}."
            raise TooMany("too_many_clubs", f"{detail} Delete one.", retry_after=60)
        now = store.now()
        club = Club(
            id=new_id(now), name=name, created_at=now.date, creator=by.player, private=private, open_entry=open_entry
        )
        book = ClubBook(club, ClubRows(store, club.id), by, now)
        management.found(book)
        if store.commit([club_write(None, book).add(idempotency.record(club.id))])[0]:
            return club_as_seen(store, book.club, book.member_of(by.player))
    return read_club(backend, caller, made)


def command(backend: Backend, caller: Caller, id: str, act: Callable[[ClubBook], None]) -> ShownClub:
    """Do one of the acts of `service.domain.clubs.management`."""
    book, _ = change_club(backend, caller, id, lambda book, _: act(book))
    return club_as_seen(backend.store, book.club, book.member_of(caller.player))


def make_join_code(backend: Backend, caller: Caller, id: str) -> JoinCode:
    code = secrets.token_hex(12)
    change_club(backend, caller, id, lambda book, _: management.set_join_code(book, code))
    return JoinCode(code)


def delete(backend: Backend, caller: Caller, id: str) -> None:
    """A club that holds contests is refused, since nobody but the operator could then run them."""
    store = backend.store
    caller.signed_in()
    while True:
        stored, by = stored_club(store, id), caller.actor
        authorize(by, SEE_CLUB, stored.club)
        authorize(by, OWN_CLUB, stored.club)
        if holds_contests(store, id):
            raise Conflict("club_has_contests", "Delete the club's contests first.")
        book = ClubBook(stored.club, ClubRows(store, id), by, store.now(), Pause())
        write = deletion_write(stored, book.members()).add(bots_release_write(store, id, book.members()))
        if store.commit([write.add(webhooks_deletion_write(store, id))])[0]:
            return
