from typing import Literal, cast

SkiingBallRolledAction = Literal["blow", "cross", "touch", "wait"]


def check_skiing_ball_rolled_action(value: str) -> SkiingBallRolledAction:
    """A value that a later server has added is let through."""
    return cast(SkiingBallRolledAction, value)
