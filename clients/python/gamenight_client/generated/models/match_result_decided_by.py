from typing import Literal, cast

MatchResultDecidedBy = Literal["bye", "forfeit", "organiser", "play", "seed"]


def check_match_result_decided_by(value: str) -> MatchResultDecidedBy:
    """A value that a later server has added is let through."""
    return cast(MatchResultDecidedBy, value)
