from typing import Literal, cast

SkatingStackColour = Literal["blue", "green", "red", "yellow"]


def check_skating_stack_colour(value: str) -> SkatingStackColour:
    """A value that a later server has added is let through."""
    return cast(SkatingStackColour, value)
