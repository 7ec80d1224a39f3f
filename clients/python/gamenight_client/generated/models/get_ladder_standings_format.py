from typing import Literal, cast

GetLadderStandingsFormat = Literal["csv", "json"]


def check_get_ladder_standings_format(value: str) -> GetLadderStandingsFormat:
    """A value that a later server has added is let through."""
    return cast(GetLadderStandingsFormat, value)
