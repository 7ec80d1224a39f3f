from typing import Literal, cast

WinterWarHitCause = Literal["snowball", "window", "yellow_snowball"]


def check_winter_war_hit_cause(value: str) -> WinterWarHitCause:
    """A value that a later server has added is let through."""
    return cast(WinterWarHitCause, value)
