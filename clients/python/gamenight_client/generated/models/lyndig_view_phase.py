from typing import Literal, cast

LyndigViewPhase = Literal["commit", "discard", "flick", "heckle", "over", "perform", "start"]


def check_lyndig_view_phase(value: str) -> LyndigViewPhase:
    """A value that a later server has added is let through."""
    return cast(LyndigViewPhase, value)
