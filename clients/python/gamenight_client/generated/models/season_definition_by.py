from typing import Literal, cast

SeasonDefinitionBy = Literal["devil_points", "places"]


def check_season_definition_by(value: str) -> SeasonDefinitionBy:
    """A value that a later server has added is let through."""
    return cast(SeasonDefinitionBy, value)
