from typing import Literal, cast

NewClubEntriesEnteredAs = Literal["bots", "people"]


def check_new_club_entries_entered_as(value: str) -> NewClubEntriesEnteredAs:
    """A value that a later server has added is let through."""
    return cast(NewClubEntriesEnteredAs, value)
