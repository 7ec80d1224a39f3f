from typing import Literal, cast

SkiingRunEndedLimitType0 = Literal["moves", "penalties", "time"]


def check_skiing_run_ended_limit_type_0(value: str) -> SkiingRunEndedLimitType0:
    """A value that a later server has added is let through."""
    return cast(SkiingRunEndedLimitType0, value)
