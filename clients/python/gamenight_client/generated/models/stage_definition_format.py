from typing import Literal, cast

StageDefinitionFormat = Literal["double_knockout", "knockout", "ladder", "league", "manual", "round_robin", "swiss"]


def check_stage_definition_format(value: str) -> StageDefinitionFormat:
    """A value that a later server has added is let through."""
    return cast(StageDefinitionFormat, value)
