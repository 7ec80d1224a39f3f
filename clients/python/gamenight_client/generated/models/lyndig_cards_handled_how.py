from typing import Literal, cast

LyndigCardsHandledHow = Literal["committed", "discarded", "drawn"]


def check_lyndig_cards_handled_how(value: str) -> LyndigCardsHandledHow:
    """A value that a later server has added is let through."""
    return cast(LyndigCardsHandledHow, value)
