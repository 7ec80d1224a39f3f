from typing import Literal, cast

ClubMemberStatus = Literal["invited", "joined", "unclaimed"]


def check_club_member_status(value: str) -> ClubMemberStatus:
    """A value that a later server has added is let through."""
    return cast(ClubMemberStatus, value)
