from typing import Literal, cast

NewStageTiebreaksItem = Literal["buchholz", "game_score", "head_to_head", "sonneborn_berger", "wins"]


def check_new_stage_tiebreaks_item(value: str) -> NewStageTiebreaksItem:
    """A value that a later server has added is let through."""
    return cast(NewStageTiebreaksItem, value)
