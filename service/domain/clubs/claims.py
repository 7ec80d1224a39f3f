"""Claiming a row of a club's list. Only the holder of its code can, whatever their account is called."""

from msgspec.structs import replace

from service.domain.access import authorize
from service.domain.access.clubs import SEE_CLUB
from service.domain.clubs.book import ClubBook
from service.domain.clubs.membership import authorize_managing
from service.domain.clubs.model import ClubMember
from service.domain.errors import Conflict, NotFound
from service.domain.rosters.claims import holder_id, is_code, unknown_code


def member_with_code(book: ClubBook, code: str) -> ClubMember:
    """The row that the code is or was for. To an outsider, a wrong code does not show that a private club exists."""
    try:
        member: ClubMember | None = book.member(holder_id(code))
    except NotFound:
        member = None
    if member and member.claim and is_code(member.claim, code):
        return member
    authorize(book.by, SEE_CLUB, book.club)
    raise unknown_code()


def claim(book: ClubBook, member: ClubMember, *, new_account: bool) -> ClubMember:
    """Give an unclaimed row to whoever is acting. An ordinary member who joined by themself moves to it."""
    team = member.team
    if own := book.member_of(book.by.player):
        if own.claim or own.external_id or own.email or own.role != "member":
            detail = f"Your account is already on the club's list, as {own.name}. Make a new one for {member.name}."
            raise Conflict("already_member", detail)
        book.remove_member(own.id)
        team = team or own.team
    claimed = replace(member, player=book.by.player, joined=True, team=team, account_made_by_club=new_account)
    book.log("member_joined", f"{book.by.name} claimed the place of {member.name}.", member)
    return book.put_member(claimed)


def renew_code(book: ClubBook, id: str, secret: str) -> ClubMember:
    """Replace the code of an unclaimed row, so that a link that went astray stops working."""
    authorize_managing(book)
    member = book.member(id)
    authorize_managing(book, member.role)
    if member.status != "unclaimed":
        raise Conflict("nothing_to_claim", f"{member.name} has an account, and needs no claim code.")
    book.log("claim_code_renewed", f"{member.name} has a new claim code.", member)
    return book.put_member(replace(member, claim=f"{member.id}-{secret}"))
