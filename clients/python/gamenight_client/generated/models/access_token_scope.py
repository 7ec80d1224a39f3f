from typing import Literal, cast

AccessTokenScope = Literal["full", "play"]


def check_access_token_scope(value: str) -> AccessTokenScope:
    """A value that a later server has added is let through."""
    return cast(AccessTokenScope, value)
