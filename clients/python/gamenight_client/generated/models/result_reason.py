from typing import Literal, cast

ResultReason = Literal["completed", "resignation", "timeout"]


def check_result_reason(value: str) -> ResultReason:
    """A value that a later server has added is let through."""
    return cast(ResultReason, value)
