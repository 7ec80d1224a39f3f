from typing import Literal, cast

ResultDecidedBy = Literal["bye", "forfeit", "organiser", "play", "seed"]


def check_result_decided_by(value: str) -> ResultDecidedBy:
    """A value that a later server has added is let through."""
    return cast(ResultDecidedBy, value)
