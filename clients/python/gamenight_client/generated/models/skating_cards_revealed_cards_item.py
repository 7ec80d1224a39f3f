from typing import Literal, cast

SkatingCardsRevealedCardsItem = Literal["american", "other", "russian"]


def check_skating_cards_revealed_cards_item(value: str) -> SkatingCardsRevealedCardsItem:
    """A value that a later server has added is let through."""
    return cast(SkatingCardsRevealedCardsItem, value)
