from typing import Literal, cast

SkatingRevealCard = Literal["american", "other", "russian"]


def check_skating_reveal_card(value: str) -> SkatingRevealCard:
    """A value that a later server has added is let through."""
    return cast(SkatingRevealCard, value)
