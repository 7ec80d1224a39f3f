from typing import Literal, cast

LadderPresenceLadderStatus = Literal["closing", "ended", "open"]


def check_ladder_presence_ladder_status(value: str) -> LadderPresenceLadderStatus:
    """A value that a later server has added is let through."""
    return cast(LadderPresenceLadderStatus, value)
