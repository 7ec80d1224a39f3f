from typing import Literal, cast

GetStandingsFormat = Literal["csv", "json"]


def check_get_standings_format(value: str) -> GetStandingsFormat:
    """A value that a later server has added is let through."""
    return cast(GetStandingsFormat, value)
