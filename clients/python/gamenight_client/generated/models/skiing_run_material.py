from typing import Literal, cast

SkiingRunMaterial = Literal["cotton_wool", "paper", "ping_pong"]


def check_skiing_run_material(value: str) -> SkiingRunMaterial:
    """A value that a later server has added is let through."""
    return cast(SkiingRunMaterial, value)
