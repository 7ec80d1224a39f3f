from typing import Literal, cast

PlayedMoveBy = Literal["forfeit", "seat", "timeout"]


def check_played_move_by(value: str) -> PlayedMoveBy:
    """A value that a later server has added is let through."""
    return cast(PlayedMoveBy, value)
