from typing import Literal, cast

LyndigThrowObstacleEdge = Literal["bottom", "left", "right", "top"]


def check_lyndig_throw_obstacle_edge(value: str) -> LyndigThrowObstacleEdge:
    """A value that a later server has added is let through."""
    return cast(LyndigThrowObstacleEdge, value)
