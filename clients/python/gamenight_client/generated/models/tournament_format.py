from typing import Literal, cast

TournamentFormat = Literal["double_knockout", "knockout", "league", "manual", "round_robin", "swiss"]


def check_tournament_format(value: str) -> TournamentFormat:
    """A value that a later server has added is let through."""
    return cast(TournamentFormat, value)
