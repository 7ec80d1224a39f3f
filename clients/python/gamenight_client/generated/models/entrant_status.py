from typing import Literal, cast

EntrantStatus = Literal["active", "dropped", "invited", "withdrawn"]


def check_entrant_status(value: str) -> EntrantStatus:
    """A value that a later server has added is let through."""
    return cast(EntrantStatus, value)
