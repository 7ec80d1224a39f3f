from typing import Literal, cast

GameEndedStatus = Literal["aborted", "active", "expired", "finished", "waiting"]


def check_game_ended_status(value: str) -> GameEndedStatus:
    """A value that a later server has added is let through."""
    return cast(GameEndedStatus, value)
