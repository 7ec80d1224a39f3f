from typing import Literal, cast

LadderStatus = Literal["closing", "ended", "open"]


def check_ladder_status(value: str) -> LadderStatus:
    """A value that a later server has added is let through."""
    return cast(LadderStatus, value)
