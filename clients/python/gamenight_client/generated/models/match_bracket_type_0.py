from typing import Literal, cast

MatchBracketType0 = Literal["final", "losers", "winners"]


def check_match_bracket_type_0(value: str) -> MatchBracketType0:
    """A value that a later server has added is let through."""
    return cast(MatchBracketType0, value)
