from typing import Literal, cast

SkatingHitShedItem = Literal["blue", "green", "red", "yellow"]


def check_skating_hit_shed_item(value: str) -> SkatingHitShedItem:
    """A value that a later server has added is let through."""
    return cast(SkatingHitShedItem, value)
