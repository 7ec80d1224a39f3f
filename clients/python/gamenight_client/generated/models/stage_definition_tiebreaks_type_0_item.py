from typing import Literal, cast

StageDefinitionTiebreaksType0Item = Literal["buchholz", "game_score", "head_to_head", "sonneborn_berger", "wins"]


def check_stage_definition_tiebreaks_type_0_item(value: str) -> StageDefinitionTiebreaksType0Item:
    """A value that a later server has added is let through."""
    return cast(StageDefinitionTiebreaksType0Item, value)
