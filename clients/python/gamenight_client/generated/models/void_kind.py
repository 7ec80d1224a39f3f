from typing import Literal, cast

VoidKind = Literal["player", "tournament"]


def check_void_kind(value: str) -> VoidKind:
    """A value that a later server has added is let through."""
    return cast(VoidKind, value)
