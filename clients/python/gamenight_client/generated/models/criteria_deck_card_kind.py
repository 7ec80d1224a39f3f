from typing import Literal, cast

CriteriaDeckCardKind = Literal["product", "reset"]


def check_criteria_deck_card_kind(value: str) -> CriteriaDeckCardKind:
    """A value that a later server has added is let through."""
    return cast(CriteriaDeckCardKind, value)
