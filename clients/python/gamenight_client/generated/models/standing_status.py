from typing import Literal, cast

StandingStatus = Literal["active", "dropped", "invited", "withdrawn"]


def check_standing_status(value: str) -> StandingStatus:
    """A value that a later server has added is let through."""
    return cast(StandingStatus, value)
