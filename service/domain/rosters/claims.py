"""Claim codes. Each lets its holder take one listed place, with a new account or with one that they have."""

import hmac

from service.domain.errors import Forbidden


def holder_id(code: str) -> str:
    """The id of the entrant or the member that a code is for. Every code begins with it, and a hyphen."""
    return code.strip().lower().partition("-")[0]


def is_code(known: str, offered: str) -> bool:
    return hmac.compare_digest(known.encode(), offered.strip().lower().encode(errors="replace"))


def unknown_code() -> Forbidden:
    return Forbidden(
        "wrong_claim_code",
        "This invitation is not valid. It may be incomplete, or have been replaced. Ask the organiser for your link.",
    )


def used_code(place: str, player: str) -> Forbidden:
    return Forbidden(
        "wrong_claim_code",
        f"This invitation has been used: the account {player} has the place of {place}. "
        "If that is you, sign in. If not, tell the organiser.",
    )
