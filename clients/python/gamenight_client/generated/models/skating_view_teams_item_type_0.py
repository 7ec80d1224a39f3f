from typing import Literal, cast

SkatingViewTeamsItemType0 = Literal["american", "other", "russian"]


def check_skating_view_teams_item_type_0(value: str) -> SkatingViewTeamsItemType0:
    """A value that a later server has added is let through."""
    return cast(SkatingViewTeamsItemType0, value)
