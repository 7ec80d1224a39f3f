from typing import Literal, cast

SkiingBallRolledEnding = Literal["fell", "finished", "on_table"]


def check_skiing_ball_rolled_ending(value: str) -> SkiingBallRolledEnding:
    """A value that a later server has added is let through."""
    return cast(SkiingBallRolledEnding, value)
