from typing import Literal, cast

LadderPresenceStatus = Literal["active", "benched", "removed", "withdrawn"]


def check_ladder_presence_status(value: str) -> LadderPresenceStatus:
    """A value that a later server has added is let through."""
    return cast(LadderPresenceStatus, value)
