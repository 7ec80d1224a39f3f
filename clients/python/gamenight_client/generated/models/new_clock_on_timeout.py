from typing import Literal, cast

NewClockOnTimeout = Literal["default_move", "forfeit"]


def check_new_clock_on_timeout(value: str) -> NewClockOnTimeout:
    """A value that a later server has added is let through."""
    return cast(NewClockOnTimeout, value)
