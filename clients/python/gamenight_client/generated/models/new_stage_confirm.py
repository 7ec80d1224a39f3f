from typing import Literal, cast

NewStageConfirm = Literal["automatic", "organiser"]


def check_new_stage_confirm(value: str) -> NewStageConfirm:
    """A value that a later server has added is let through."""
    return cast(NewStageConfirm, value)
