from typing import Literal, cast

LadderEntrantStatus = Literal["active", "benched", "removed", "withdrawn"]


def check_ladder_entrant_status(value: str) -> LadderEntrantStatus:
    """A value that a later server has added is let through."""
    return cast(LadderEntrantStatus, value)
