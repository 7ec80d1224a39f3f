from typing import Literal, cast

LyndigOptionsPartners = Literal["by_seat", "random"]


def check_lyndig_options_partners(value: str) -> LyndigOptionsPartners:
    """A value that a later server has added is let through."""
    return cast(LyndigOptionsPartners, value)
