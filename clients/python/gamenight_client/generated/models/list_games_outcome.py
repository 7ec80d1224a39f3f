from typing import Literal, cast

ListGamesOutcome = Literal["draw", "loss", "win"]


def check_list_games_outcome(value: str) -> ListGamesOutcome:
    """A value that a later server has added is let through."""
    return cast(ListGamesOutcome, value)
