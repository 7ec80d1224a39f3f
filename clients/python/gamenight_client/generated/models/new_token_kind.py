from typing import Literal, cast

NewTokenKind = Literal["ticket", "token"]


def check_new_token_kind(value: str) -> NewTokenKind:
    """A value that a later server has added is let through."""
    return cast(NewTokenKind, value)
