from typing import Literal, cast

LyndigPlayRing = Literal["average", "excellent", "perfect"]


def check_lyndig_play_ring(value: str) -> LyndigPlayRing:
    """A value that a later server has added is let through."""
    return cast(LyndigPlayRing, value)
