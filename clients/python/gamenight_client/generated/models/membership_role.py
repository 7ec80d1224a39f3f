from typing import Literal, cast

MembershipRole = Literal["member", "organiser", "owner"]


def check_membership_role(value: str) -> MembershipRole:
    """A value that a later server has added is let through."""
    return cast(MembershipRole, value)
