from typing import Literal, cast

SkatingViewUnplayedItemItem = Literal["american", "other", "russian"]


def check_skating_view_unplayed_item_item(value: str) -> SkatingViewUnplayedItemItem:
    """A value that a later server has added is let through."""
    return cast(SkatingViewUnplayedItemItem, value)
