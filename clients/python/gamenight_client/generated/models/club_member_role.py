from typing import Literal, cast

ClubMemberRole = Literal["member", "organiser", "owner"]


def check_club_member_role(value: str) -> ClubMemberRole:
    """A value that a later server has added is let through."""
    return cast(ClubMemberRole, value)
