from typing import Literal, cast

LyndigPathPiece = Literal["banana", "octopus", "puck"]


def check_lyndig_path_piece(value: str) -> LyndigPathPiece:
    """A value that a later server has added is let through."""
    return cast(LyndigPathPiece, value)
