from typing import Literal, cast

ListTournamentsStatus = Literal["cancelled", "finished", "paused", "running", "scheduled"]


def check_list_tournaments_status(value: str) -> ListTournamentsStatus:
    """A value that a later server has added is let through."""
    return cast(ListTournamentsStatus, value)
