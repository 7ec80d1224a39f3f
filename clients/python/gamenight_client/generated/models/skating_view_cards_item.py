from typing import Literal, cast

SkatingViewCardsItem = Literal["american", "other", "russian"]


def check_skating_view_cards_item(value: str) -> SkatingViewCardsItem:
    """A value that a later server has added is let through."""
    return cast(SkatingViewCardsItem, value)
