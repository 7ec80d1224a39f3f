from typing import Literal, cast

SkatingNationNationality = Literal["american", "other", "russian"]


def check_skating_nation_nationality(value: str) -> SkatingNationNationality:
    """A value that a later server has added is let through."""
    return cast(SkatingNationNationality, value)
