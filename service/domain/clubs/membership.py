"""Inviting, joining, roles and leaving. Nobody becomes a member except by their own act."""

import hashlib
import hmac
from typing import Any

from msgspec.structs import replace

from service.domain.access import Role, authorize
from service.domain.access.clubs import ORGANISE_CLUB, OWN_CLUB, SEE_CLUB
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import ClubMember
from service.domain.clubs.teams import set_team
from service.domain.errors import Forbidden

_A_ROLE: dict[Role, str] = {"owner": "an owner", "organiser": "an organiser", "member": "a member"}
_DETAILS = {"name": "name", "external_id": "id", "email": "e-mail address"}
"""The fields of a row whose values stay out of the audit log, and what the log calls them."""


def hash_code(code: str) -> str:
    """What is stored of a claim code or a join code."""
    return hashlib.sha256(code.strip().lower().encode(errors="replace")).hexdigest()


def is_code(hashed: str | None, code: str | None) -> bool:
    return bool(hashed and code and hmac.compare_digest(hashed, hash_code(code)))


def authorize_managing(book: ClubBook, *roles: Role) -> None:
    """Refuse unless the actor may manage rows with these roles. Only owners manage those who run the club."""
    authorize(book.by, ORGANISE_CLUB, book.club)
    if any(role != "member" for role in roles):
        authorize(book.by, OWN_CLUB, book.club)


def invite(book: ClubBook, player: str, name: str, role: Role = "member", **details: Any) -> ClubMember:
    """Add a row for an existing player, who is a member once they join."""
    authorize_managing(book, role)
    member = book.add_member(name, player=player, role=role, **details)
    book.log("member_invited", f"{name} was invited as {_A_ROLE[role]}.", member)
    book.tell(player, "club_invited", f"{book.by.name} invites you to join {book.club.name} as {_A_ROLE[role]}.")
    return member


def join(book: ClubBook, code: str | None) -> ClubMember:
    """Accept an invitation, or join by the club's code or because it is open. Joining again changes nothing."""
    by, club = book.by, book.club
    if member := book.member_of(by.player):
        if member.joined:
            return member
        member = book.put_member(replace(member, joined=True))
    elif club.open_entry or is_code(club.join_code, code):
        member = book.add_member(by.name, player=by.player, joined=True)
    else:
        authorize(by, SEE_CLUB, club)
        why = "That is not the club's join code." if code else "This club is by invitation."
        raise Forbidden("entry_closed", f"{why} Ask one of its organisers.")
    book.log("member_joined", f"{member.name} joined as {_A_ROLE[member.role]}.", member)
    return member


def amend_member(book: ClubBook, id: str, changes: dict[str, Any]) -> ClubMember:
    """Change a row's role, team, name, id or e-mail address. `id` may be `me`."""
    if id == "me" and (own := book.member_of(book.by.player)):
        id = own.id
    if changes.keys() == {"team"}:
        return set_team(book, id, changes["team"])
    authorize_managing(book)
    old = set_team(book, id, changes["team"]) if "team" in changes else book.member(id)
    new = replace(old, **changes)
    if new.role != old.role or not book.by.is_player(old.player):
        authorize_managing(book, old.role, new.role)
    book.put_member(new)
    if new.role != old.role:
        book.log("role_changed", f"{new.name} is now {_A_ROLE[new.role]}.", new)
        book.tell(new.player, "club_role_changed", f"You are now {_A_ROLE[new.role]} of {book.club.name}.")
    if details := [word for field, word in _DETAILS.items() if getattr(new, field) != getattr(old, field)]:
        book.log("member_changed", f"The {' and '.join(details)} of {new.name} changed.", new)
    return new


def remove(book: ClubBook, id: str) -> ClubMember:
    """Leave or decline, if the row is the actor's own; else remove a member or take back an invitation."""
    own = book.member_of(book.by.player)
    if own and own.id == id:
        book.remove_member(id)
        book.log("member_left", f"{own.name} {'left' if own.joined else 'declined the invitation'}.", own)
        return own
    authorize_managing(book)
    member = book.member(id)
    authorize_managing(book, member.role)
    book.remove_member(id)
    book.log("member_removed", f"{member.name} was removed.", member)
    book.tell(member.player, "club_removed", f"You are no longer on the list of {book.club.name}.")
    return member
