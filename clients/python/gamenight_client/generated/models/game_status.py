from typing import Literal, cast

GameStatus = Literal["aborted", "active", "expired", "finished", "waiting"]


def check_game_status(value: str) -> GameStatus:
    """A value that a later server has added is let through."""
    return cast(GameStatus, value)
