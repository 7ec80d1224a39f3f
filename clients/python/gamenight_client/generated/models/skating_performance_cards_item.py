from typing import Literal, cast

SkatingPerformanceCardsItem = Literal["american", "other", "russian"]


def check_skating_performance_cards_item(value: str) -> SkatingPerformanceCardsItem:
    """A value that a later server has added is let through."""
    return cast(SkatingPerformanceCardsItem, value)
