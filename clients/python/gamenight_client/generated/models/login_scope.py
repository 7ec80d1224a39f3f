from typing import Literal, cast

LoginScope = Literal["full", "play"]


def check_login_scope(value: str) -> LoginScope:
    """A value that a later server has added is let through."""
    return cast(LoginScope, value)
