from typing import Literal, cast

RosterLineChange = Literal["added", "reseeded", "unchanged"]


def check_roster_line_change(value: str) -> RosterLineChange:
    """A value that a later server has added is let through."""
    return cast(RosterLineChange, value)
