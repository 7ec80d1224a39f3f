from typing import Literal, cast

SkatingViewHandItem = Literal["american", "other", "russian"]


def check_skating_view_hand_item(value: str) -> SkatingViewHandItem:
    """A value that a later server has added is let through."""
    return cast(SkatingViewHandItem, value)
