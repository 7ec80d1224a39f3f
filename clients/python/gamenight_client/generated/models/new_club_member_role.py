from typing import Literal, cast

NewClubMemberRole = Literal["member", "organiser", "owner"]


def check_new_club_member_role(value: str) -> NewClubMemberRole:
    """A value that a later server has added is let through."""
    return cast(NewClubMemberRole, value)
