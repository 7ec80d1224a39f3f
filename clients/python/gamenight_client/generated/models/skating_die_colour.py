from typing import Literal, cast

SkatingDieColour = Literal["blue", "green", "red", "yellow"]


def check_skating_die_colour(value: str) -> SkatingDieColour:
    """A value that a later server has added is let through."""
    return cast(SkatingDieColour, value)
