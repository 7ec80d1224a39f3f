from typing import Literal, cast

AccessTokenKind = Literal["ticket", "token"]


def check_access_token_kind(value: str) -> AccessTokenKind:
    """A value that a later server has added is let through."""
    return cast(AccessTokenKind, value)
