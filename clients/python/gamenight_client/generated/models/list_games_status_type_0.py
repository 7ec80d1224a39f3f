from typing import Literal, cast

ListGamesStatusType0 = Literal["aborted", "active", "expired", "finished", "waiting"]


def check_list_games_status_type_0(value: str) -> ListGamesStatusType0:
    """A value that a later server has added is let through."""
    return cast(ListGamesStatusType0, value)
