from typing import Literal, cast

MatchStatus = Literal["cancelled", "finished", "running", "scheduled"]


def check_match_status(value: str) -> MatchStatus:
    """A value that a later server has added is let through."""
    return cast(MatchStatus, value)
