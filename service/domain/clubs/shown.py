"""A club and its members as the API shows them: without codes, and without what only organisers may see."""

from typing import Annotated

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.domain.access import Role
from service.domain.clubs.model import Club, ClubMember, MemberStatus


class Membership(Struct, frozen=True):
    """The caller's own place in a club."""

    id: Annotated[str, Meta(description="The id of their row among the members.")]
    role: Role
    status: MemberStatus
    team: str | None
    team_bot: Annotated[str | None, Meta(description="The name of the bot that their team maintains.")]


class ShownClub(Struct, frozen=True, kw_only=True):
    """A lasting group of people with roles, which holds contests."""

    id: str
    name: str
    private: Annotated[bool, Meta(description="Only its members see it, its contests and their games.")]
    open_entry: Annotated[bool, Meta(description="Anyone may join.")]
    has_join_code: Annotated[bool, Meta(description="Whoever has its join code may join.")]
    hosting: Annotated[bool, Meta(description="The operator has approved its members for hosted bots.")]
    member_count: Annotated[int, Meta(description="How many have joined.")]
    membership: Annotated[Membership | None, Meta(description="Null unless the caller has joined or is invited.")]
    created_at: Time


class ShownClubMember(Struct, frozen=True, kw_only=True):
    """A row of a club's list."""

    id: str
    name: Annotated[str, Meta(description="As the club lists them. Outsiders are shown the player's name instead.")]
    role: Role
    status: Annotated[MemberStatus, Meta(description="`unclaimed` waits for the holder of a claim code.")]
    player: Annotated[str | None, Meta(description="The name of the player who has joined or is invited.")]
    team: Annotated[str | None, Meta(description="The team's name.")]
    team_bot: Annotated[str | None, Meta(description="The name of the bot that their team maintains.")]
    external_id: Annotated[str | None, Meta(description="Such as a student number. Null except for organisers.")]
    email: Annotated[str | None, Meta(description="Null except for organisers.")]
    account_made_by_club: Annotated[
        bool | None, Meta(description="The player was made by claiming this row. Null except for organisers.")
    ]


def show_club(club: Club, own: ClubMember | None, team_bot: str | None) -> ShownClub:
    """`own` is the viewer's row, if they have one."""
    return ShownClub(
        id=club.id,
        name=club.name,
        private=club.private,
        open_entry=club.open_entry,
        has_join_code=club.join_code is not None,
        hosting=club.hosting,
        member_count=club.joined,
        membership=Membership(own.id, own.role, own.status, own.team, team_bot) if own else None,
        created_at=club.created_at,
    )


def show_member(
    member: ClubMember, player_name: str | None, team_bot: str | None, viewer: Role | None
) -> ShownClubMember:
    """`viewer` is the role of whoever is looking, and None for an outsider."""
    organises = viewer in ("owner", "organiser")
    return ShownClubMember(
        id=member.id,
        name=member.name if viewer else player_name or "",
        role=member.role,
        status=member.status,
        player=player_name,
        team=member.team,
        team_bot=team_bot,
        external_id=member.external_id if organises else None,
        email=member.email if organises else None,
        account_made_by_club=member.account_made_by_club if organises else None,
    )
