from typing import Literal, cast

MoveSealedBy = Literal["forfeit", "seat", "timeout"]


def check_move_sealed_by(value: str) -> MoveSealedBy:
    """A value that a later server has added is let through."""
    return cast(MoveSealedBy, value)
