from typing import Literal, cast

NewLoginScope = Literal["full", "play"]


def check_new_login_scope(value: str) -> NewLoginScope:
    """A value that a later server has added is let through."""
    return cast(NewLoginScope, value)
