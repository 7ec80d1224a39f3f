from typing import Literal, cast

StageDefinitionConfirm = Literal["automatic", "organiser"]


def check_stage_definition_confirm(value: str) -> StageDefinitionConfirm:
    """A value that a later server has added is let through."""
    return cast(StageDefinitionConfirm, value)
