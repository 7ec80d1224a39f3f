from typing import Literal, cast

NewStageTies = Literal["play_off", "seed"]


def check_new_stage_ties(value: str) -> NewStageTies:
    """A value that a later server has added is let through."""
    return cast(NewStageTies, value)
