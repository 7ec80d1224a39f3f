from typing import Literal, cast

LyndigShotPiece = Literal["banana", "octopus", "puck"]


def check_lyndig_shot_piece(value: str) -> LyndigShotPiece:
    """A value that a later server has added is let through."""
    return cast(LyndigShotPiece, value)
