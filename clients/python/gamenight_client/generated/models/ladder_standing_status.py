from typing import Literal, cast

LadderStandingStatus = Literal["benched", "house", "placed", "placing"]


def check_ladder_standing_status(value: str) -> LadderStandingStatus:
    """A value that a later server has added is let through."""
    return cast(LadderStandingStatus, value)
