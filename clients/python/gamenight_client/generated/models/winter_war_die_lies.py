from typing import Literal, cast

WinterWarDieLies = Literal["circle", "felt", "window"]


def check_winter_war_die_lies(value: str) -> WinterWarDieLies:
    """A value that a later server has added is let through."""
    return cast(WinterWarDieLies, value)
