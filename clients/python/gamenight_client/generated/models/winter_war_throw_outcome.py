from typing import Literal, cast

WinterWarThrowOutcome = Literal["hit", "miss", "window"]


def check_winter_war_throw_outcome(value: str) -> WinterWarThrowOutcome:
    """A value that a later server has added is let through."""
    return cast(WinterWarThrowOutcome, value)
