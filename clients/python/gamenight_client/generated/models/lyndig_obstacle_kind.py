from typing import Literal, cast

LyndigObstacleKind = Literal["banana", "octopus"]


def check_lyndig_obstacle_kind(value: str) -> LyndigObstacleKind:
    """A value that a later server has added is let through."""
    return cast(LyndigObstacleKind, value)
