from typing import Literal, cast

CriteriaRoundEndedHow = Literal["reset", "unfinished", "won", "won_by_committee"]


def check_criteria_round_ended_how(value: str) -> CriteriaRoundEndedHow:
    """A value that a later server has added is let through."""
    return cast(CriteriaRoundEndedHow, value)
