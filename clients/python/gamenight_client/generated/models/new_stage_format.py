from typing import Literal, cast

NewStageFormat = Literal["double_knockout", "knockout", "ladder", "league", "manual", "round_robin", "swiss"]


def check_new_stage_format(value: str) -> NewStageFormat:
    """A value that a later server has added is let through."""
    return cast(NewStageFormat, value)
