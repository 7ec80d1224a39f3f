from typing import Literal, cast

LyndigThrowObstacleObstacle = Literal["banana", "octopus"]


def check_lyndig_throw_obstacle_obstacle(value: str) -> LyndigThrowObstacleObstacle:
    """A value that a later server has added is let through."""
    return cast(LyndigThrowObstacleObstacle, value)
