from typing import Literal, cast

SkiingRunStatus = Literal["cut_off", "finished", "running"]


def check_skiing_run_status(value: str) -> SkiingRunStatus:
    """A value that a later server has added is let through."""
    return cast(SkiingRunStatus, value)
