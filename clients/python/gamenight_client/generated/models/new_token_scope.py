from typing import Literal, cast

NewTokenScope = Literal["full", "play"]


def check_new_token_scope(value: str) -> NewTokenScope:
    """A value that a later server has added is let through."""
    return cast(NewTokenScope, value)
