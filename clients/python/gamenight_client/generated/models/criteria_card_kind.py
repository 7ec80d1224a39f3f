from typing import Literal, cast

CriteriaCardKind = Literal["me_too", "product", "reset", "trump"]


def check_criteria_card_kind(value: str) -> CriteriaCardKind:
    """A value that a later server has added is let through."""
    return cast(CriteriaCardKind, value)
