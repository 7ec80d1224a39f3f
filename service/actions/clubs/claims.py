"""The invitations to a club, and claiming one."""

from typing import Annotated

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import change_club
from service.actions.clubs.importing import new_secret, organised_club
from service.actions.clubs.members import refuse_bot
from service.actions.clubs.reading import club_as_seen
from service.actions.players import earlier_signup
from service.actions.rosters import claims as invitations
from service.actions.rosters.claims import Claim, Invitation, InvitationList, Invitations, NewAccount
from service.domain.access import Actor, may
from service.domain.access.clubs import OWN_CLUB
from service.domain.clubs import claims
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import Club, ClubMember
from service.domain.clubs.shown import ShownClub
from service.domain.errors import Forbidden
from service.domain.rosters.claims import used_code
from service.store.clubs import ClubRows
from service.store.players import names_of
from service.store.write import Write


class ClubAcceptance(Struct, frozen=True):
    """An invitation to a club that was taken up."""

    club: ShownClub
    name: Annotated[str, Meta(description="The name of the player who has the place.")]
    token: Annotated[str | None, Meta(description="If the claim made a new player: their token, shown this once.")]


def _inviter(club: Club) -> str | None:
    """Who answers for the club's new accounts: its founder, or the operator who approved it."""
    return None if club.hosting else club.creator


def _invitation(maker: Invitations, member: ClubMember) -> Invitation:
    assert member.claim
    return maker.make(member.claim, member.name, member.email, member.external_id, member.team)


def list_invitations(backend: Backend, caller: Caller, id: str, server: str) -> InvitationList:
    """Only owners get the codes of rows that would run the club, or an organiser could claim one to rise."""
    club, maker = organised_club(backend, caller, id), Invitations(server, "club", id)
    is_owner = may(caller.actor, OWN_CLUB, club)
    items = [
        _invitation(maker, member)
        for member in ClubRows(backend.store, id).members()
        if member.claim and member.status == "unclaimed" and (is_owner or member.role == "member")
    ]
    return InvitationList(items, invitations.needs_signup_code(backend, _inviter(club)))


def renew_code(backend: Backend, caller: Caller, id: str, member_id: str, server: str) -> Invitation:
    _, member = change_club(backend, caller, id, lambda book, _: claims.renew_code(book, member_id, new_secret()))
    return _invitation(Invitations(server, "club", id), member)


def _find(backend: Backend, caller: Caller, id: str, code: str) -> tuple[ClubBook, ClubMember]:
    return change_club(
        backend, caller, id, lambda book, _: claims.member_with_code(book, code), outsider=True, dry_run=True
    )


def _used(backend: Backend, member: ClubMember) -> Forbidden:
    assert member.player
    return used_code(member.name, names_of(backend.store, [member.player])[member.player])


def check(backend: Backend, caller: Caller, id: str, code: str) -> Claim:
    book, member = _find(backend, caller, id, code)
    offer = f"You are invited to join {book.club.name} as {member.name}."
    return Claim(
        status="used" if member.player else "open",
        detail=_used(backend, member).detail if member.player else offer,
        id=member.id,
        name=member.name,
        title=book.club.name,
        yours=book.by.is_player(member.player),
        name_available=invitations.is_name_available(backend, member.name),
    )


def claim(backend: Backend, caller: Caller, id: str, code: str) -> ClubAcceptance:
    """Claim a row for the caller's own account. Doing so again changes nothing."""
    me = caller.as_player()
    refuse_bot(backend.store, me.player, me.name)

    def edit(book: ClubBook, _: Write) -> ClubMember:
        member = claims.member_with_code(book, code)
        if member.player and member.player != me.player:
            raise _used(backend, member)
        return member if member.player else claims.claim(book, member, new_account=False)

    book, member = change_club(backend, caller, id, edit, outsider=True)
    return ClubAcceptance(club_as_seen(backend.store, book.club, member), me.name, None)


def claim_as_new_player(backend: Backend, caller: Caller, id: str, code: str, account: NewAccount) -> ClubAcceptance:
    book, member = _find(backend, caller, id, code)
    if not member.player:
        invitations.admit_claimant(backend, caller, _inviter(book.club), account)

    def edit(book: ClubBook, write: Write) -> ClubAcceptance:
        member = claims.member_with_code(book, code)
        if not (made := earlier_signup(backend.store, account.key)):
            if member.player:
                raise _used(backend, member)
            made = invitations.sign_up_claimant(backend, account, member.name, book.now, write)
            book.by = Actor(made.name, made.id)
            claims.claim(book, member, new_account=True)
        return ClubAcceptance(club_as_seen(backend.store, book.club, book.member(member.id)), made.name, made.token)

    return change_club(backend, caller, id, edit, outsider=True)[1]
