from typing import Literal, cast

ListMatchesFormat = Literal["csv", "json"]


def check_list_matches_format(value: str) -> ListMatchesFormat:
    """A value that a later server has added is let through."""
    return cast(ListMatchesFormat, value)
