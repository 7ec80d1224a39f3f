from typing import Literal, cast

SkatingSetAsideCard = Literal["american", "other", "russian"]


def check_skating_set_aside_card(value: str) -> SkatingSetAsideCard:
    """A value that a later server has added is let through."""
    return cast(SkatingSetAsideCard, value)
