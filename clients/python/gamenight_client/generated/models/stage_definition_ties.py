from typing import Literal, cast

StageDefinitionTies = Literal["play_off", "seed"]


def check_stage_definition_ties(value: str) -> StageDefinitionTies:
    """A value that a later server has added is let through."""
    return cast(StageDefinitionTies, value)
