from typing import Literal, cast

SeatStatus = Literal["forfeited", "invited", "open", "reserved", "resigned", "seated"]


def check_seat_status(value: str) -> SeatStatus:
    """A value that a later server has added is let through."""
    return cast(SeatStatus, value)
