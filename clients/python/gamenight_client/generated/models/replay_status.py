from typing import Literal, cast

ReplayStatus = Literal["aborted", "active", "expired", "finished", "waiting"]


def check_replay_status(value: str) -> ReplayStatus:
    """A value that a later server has added is let through."""
    return cast(ReplayStatus, value)
