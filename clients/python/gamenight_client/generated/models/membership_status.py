from typing import Literal, cast

MembershipStatus = Literal["invited", "joined", "unclaimed"]


def check_membership_status(value: str) -> MembershipStatus:
    """A value that a later server has added is let through."""
    return cast(MembershipStatus, value)
