from typing import Literal, cast

NewSeasonBy = Literal["devil_points", "places"]


def check_new_season_by(value: str) -> NewSeasonBy:
    """A value that a later server has added is let through."""
    return cast(NewSeasonBy, value)
