from typing import Literal, cast

TournamentStatus = Literal["cancelled", "finished", "paused", "running", "scheduled"]


def check_tournament_status(value: str) -> TournamentStatus:
    """A value that a later server has added is let through."""
    return cast(TournamentStatus, value)
