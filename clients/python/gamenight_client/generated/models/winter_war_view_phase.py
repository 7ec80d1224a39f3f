from typing import Literal, cast

WinterWarViewPhase = Literal["buddy", "choose", "interfere", "over"]


def check_winter_war_view_phase(value: str) -> WinterWarViewPhase:
    """A value that a later server has added is let through."""
    return cast(WinterWarViewPhase, value)
