from typing import Literal, cast

CriteriaViewPhase = Literal["last_round", "main", "over", "tiebreak"]


def check_criteria_view_phase(value: str) -> CriteriaViewPhase:
    """A value that a later server has added is let through."""
    return cast(CriteriaViewPhase, value)
