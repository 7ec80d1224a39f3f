from typing import Literal, cast

LyndigHandRole = Literal["partner", "skater"]


def check_lyndig_hand_role(value: str) -> LyndigHandRole:
    """A value that a later server has added is let through."""
    return cast(LyndigHandRole, value)
