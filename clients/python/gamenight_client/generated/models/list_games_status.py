from typing import Literal, cast

ListGamesStatus = Literal["aborted", "active", "expired", "finished", "waiting"]


def check_list_games_status(value: str) -> ListGamesStatus:
    """A value that a later server has added is let through."""
    return cast(ListGamesStatus, value)
