from typing import Literal, cast

ClubRosterLineChange = Literal["added", "unchanged", "updated"]


def check_club_roster_line_change(value: str) -> ClubRosterLineChange:
    """A value that a later server has added is let through."""
    return cast(ClubRosterLineChange, value)
