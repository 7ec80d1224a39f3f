from typing import Literal, cast

LyndigTurnEndedHitchType0 = Literal["apart", "no_ring", "same_zone"]


def check_lyndig_turn_ended_hitch_type_0(value: str) -> LyndigTurnEndedHitchType0:
    """A value that a later server has added is let through."""
    return cast(LyndigTurnEndedHitchType0, value)
