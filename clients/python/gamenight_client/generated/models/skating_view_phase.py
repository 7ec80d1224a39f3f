from typing import Literal, cast

SkatingViewPhase = Literal["over", "reveal", "routine", "set_aside", "toss"]


def check_skating_view_phase(value: str) -> SkatingViewPhase:
    """A value that a later server has added is let through."""
    return cast(SkatingViewPhase, value)
