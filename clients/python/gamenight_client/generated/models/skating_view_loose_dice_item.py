from typing import Literal, cast

SkatingViewLooseDiceItem = Literal["blue", "green", "red", "yellow"]


def check_skating_view_loose_dice_item(value: str) -> SkatingViewLooseDiceItem:
    """A value that a later server has added is let through."""
    return cast(SkatingViewLooseDiceItem, value)
