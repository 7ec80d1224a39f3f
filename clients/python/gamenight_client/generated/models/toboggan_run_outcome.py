from typing import Literal, cast

TobogganRunOutcome = Literal["clean", "off_side", "stuck", "touched"]


def check_toboggan_run_outcome(value: str) -> TobogganRunOutcome:
    """A value that a later server has added is let through."""
    return cast(TobogganRunOutcome, value)
