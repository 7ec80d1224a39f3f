from typing import Literal, cast

LyndigPuckRingType0 = Literal["average", "excellent", "perfect"]


def check_lyndig_puck_ring_type_0(value: str) -> LyndigPuckRingType0:
    """A value that a later server has added is let through."""
    return cast(LyndigPuckRingType0, value)
