from typing import Literal, cast

ClubMemberChangeRole = Literal["member", "organiser", "owner"]


def check_club_member_change_role(value: str) -> ClubMemberChangeRole:
    """A value that a later server has added is let through."""
    return cast(ClubMemberChangeRole, value)
