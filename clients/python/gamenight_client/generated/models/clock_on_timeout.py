from typing import Literal, cast

ClockOnTimeout = Literal["default_move", "forfeit"]


def check_clock_on_timeout(value: str) -> ClockOnTimeout:
    """A value that a later server has added is let through."""
    return cast(ClockOnTimeout, value)
