from typing import Literal, cast

NewTournamentFormat = Literal["double_knockout", "knockout", "league", "manual", "round_robin", "swiss"]


def check_new_tournament_format(value: str) -> NewTournamentFormat:
    """A value that a later server has added is let through."""
    return cast(NewTournamentFormat, value)
