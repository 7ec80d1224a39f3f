"""Inviting to a club, joining it, changing a member and leaving."""

from typing import Any

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import change_club
from service.actions.clubs.reading import club_as_seen, show_members
from service.actions.players import named_player
from service.actions.quotas import charge_storage
from service.actions.rosters.files import label
from service.domain.access import authorize
from service.domain.access.clubs import SEE_CLUB
from service.domain.clubs import membership
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import ClubMember
from service.domain.clubs.shown import ShownClub, ShownClubMember
from service.domain.errors import Invalid
from service.settings import Settings
from service.store.hosting.bots import load_bot
from service.store.idempotency import IdempotencyKey
from service.store.store import Store
from service.store.write import Write

ROW_BYTES = 1_000
"""What a row and its entries in the audit log take of a player's storage, so that rejoining cannot fill the store."""


def _tidied(settings: Settings, details: dict[str, Any]) -> dict[str, Any]:
    tidied = dict(details)
    for field in ("name", "team"):
        if details.get(field) is not None:
            tidied[field] = label(settings, details[field], field)
    return tidied


def refuse_bot(store: Store, player: str, name: str) -> None:
    if load_bot(store, player):
        raise Invalid("player", f"{name} is a bot, and is in a club when its owner is. Let the owner join.")


def invite(
    backend: Backend, caller: Caller, id: str, idempotency: IdempotencyKey, player: str, **details: Any
) -> ShownClubMember:
    def edit(book: ClubBook, write: Write) -> ClubMember:
        if made := idempotency.previous_result(backend.store):
            return book.member(made)
        membership.authorize_managing(book)
        invited = named_player(backend.store, player)
        refuse_bot(backend.store, invited.id, invited.name)
        member = membership.invite(book, invited.id, **{"name": invited.name, **_tidied(backend.settings, details)})
        write.add(idempotency.record(member.id)).add(charge_storage(backend, caller.signed_in(), ROW_BYTES))
        return member

    book, member = change_club(backend, caller, id, edit)
    return show_members(backend.store, book.by, book.club, [member])[0]


def join(backend: Backend, caller: Caller, id: str, code: str | None) -> ShownClub:
    me = caller.as_player()
    refuse_bot(backend.store, me.player, me.name)

    def edit(book: ClubBook, write: Write) -> ClubMember:
        member = membership.join(book, code)
        write.add(charge_storage(backend, me, ROW_BYTES))
        return member

    book, member = change_club(backend, caller, id, edit, outsider=True)
    return club_as_seen(backend.store, book.club, member)


def amend(backend: Backend, caller: Caller, id: str, member_id: str, changes: dict[str, Any]) -> ShownClubMember:
    changes = _tidied(backend.settings, changes)
    book, member = change_club(backend, caller, id, lambda book, _: membership.amend_member(book, member_id, changes))
    return show_members(backend.store, book.by, book.club, [member])[0]


def remove(backend: Backend, caller: Caller, id: str, member_id: str) -> None:
    """`member_id` may be `me`. One who is only invited to a private club can do that, to decline."""
    caller.signed_in()

    def edit(book: ClubBook, _: Write) -> ClubMember:
        own = book.member_of(caller.player)
        if own and member_id in ("me", own.id):
            return membership.remove(book, own.id)
        authorize(book.by, SEE_CLUB, book.club)
        return book.member(member_id) if member_id == "me" else membership.remove(book, member_id)

    change_club(backend, caller, id, edit, outsider=True)
