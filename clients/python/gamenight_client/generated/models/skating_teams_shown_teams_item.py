from typing import Literal, cast

SkatingTeamsShownTeamsItem = Literal["american", "other", "russian"]


def check_skating_teams_shown_teams_item(value: str) -> SkatingTeamsShownTeamsItem:
    """A value that a later server has added is let through."""
    return cast(SkatingTeamsShownTeamsItem, value)
