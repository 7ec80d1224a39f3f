from typing import Literal, cast

CriteriaOptionsBlanks = Literal["me_too", "none", "trump"]


def check_criteria_options_blanks(value: str) -> CriteriaOptionsBlanks:
    """A value that a later server has added is let through."""
    return cast(CriteriaOptionsBlanks, value)
