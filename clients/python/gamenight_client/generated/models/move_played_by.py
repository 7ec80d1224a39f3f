from typing import Literal, cast

MovePlayedBy = Literal["forfeit", "seat", "timeout"]


def check_move_played_by(value: str) -> MovePlayedBy:
    """A value that a later server has added is let through."""
    return cast(MovePlayedBy, value)
