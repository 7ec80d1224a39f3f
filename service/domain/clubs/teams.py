"""Teams: the members of a club whose rows name the same one. A team may maintain one bot together."""

from msgspec.structs import replace

from service.domain.access import may
from service.domain.access.clubs import ORGANISE_CLUB
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import ClubMember, team_group
from service.domain.errors import Forbidden, Invalid


def group_of(club: str, member: ClubMember | None) -> str | None:
    """The group of the team that this row puts its player in."""
    return team_group(club, member.team) if member and member.joined and member.team else None


def own_team(book: ClubBook) -> tuple[ClubMember, str]:
    """The actor's row, and their team's group."""
    own = book.member_of(book.by.player)
    if not (own and (group := group_of(book.club.id, own))):
        raise Invalid("team", f"You are in no team of {book.club.name}. Form one first.")
    return own, group


def set_team(book: ClubBook, id: str, team: str | None) -> ClubMember:
    """Organisers put anybody in any team. A member may form a new one, leave theirs, or take in one who has none."""
    if not may(book.by, ORGANISE_CLUB, book.club):
        _check_own_choice(book, id, team)
    old = book.member(id)
    if team == old.team:
        return old
    member = book.put_member(replace(old, team=team))
    text = f"{member.name} is now in the team {team}." if team else f"{member.name} left the team {old.team}."
    book.log("team_changed", text, member)
    book.tell(member.player, "club_team_changed", text)
    return member


def _check_own_choice(book: ClubBook, id: str, team: str | None) -> None:
    """Nobody lets themselves into a team, because its members can read its bot's code."""
    club, own = book.club.id, book.member_of(book.by.player)
    wanted = team_group(club, team) if team else None
    if own and own.joined and own.id == id:
        if wanted in (None, group_of(club, own)):
            return
        if all(team_group(club, other.team) != wanted for other in book.members() if other.team):
            return
        raise Forbidden("organiser_only", f"The team {team} exists. Ask one of its members to take you in.")
    if wanted and wanted == group_of(club, own) and (other := book.member(id)).joined and other.team is None:
        return
    raise Forbidden("organiser_only", "You may form a team, leave yours, or take in a member who has none.")
