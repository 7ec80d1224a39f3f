from typing import Literal, cast

SeatForfeitedReason = Literal["resignation", "timeout"]


def check_seat_forfeited_reason(value: str) -> SeatForfeitedReason:
    """A value that a later server has added is let through."""
    return cast(SeatForfeitedReason, value)
