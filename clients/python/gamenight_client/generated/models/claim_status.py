from typing import Literal, cast

ClaimStatus = Literal["closed", "open", "used"]


def check_claim_status(value: str) -> ClaimStatus:
    """A value that a later server has added is let through."""
    return cast(ClaimStatus, value)
