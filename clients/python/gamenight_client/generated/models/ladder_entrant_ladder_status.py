from typing import Literal, cast

LadderEntrantLadderStatus = Literal["closing", "ended", "open"]


def check_ladder_entrant_ladder_status(value: str) -> LadderEntrantLadderStatus:
    """A value that a later server has added is let through."""
    return cast(LadderEntrantLadderStatus, value)
