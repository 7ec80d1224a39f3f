from typing import Literal, cast

SkiingPenaltyGivenOffence = Literal["cross", "fall", "touch"]


def check_skiing_penalty_given_offence(value: str) -> SkiingPenaltyGivenOffence:
    """A value that a later server has added is let through."""
    return cast(SkiingPenaltyGivenOffence, value)
