from typing import Literal, cast

SkiingCanGate = Literal["far", "near"]


def check_skiing_can_gate(value: str) -> SkiingCanGate:
    """A value that a later server has added is let through."""
    return cast(SkiingCanGate, value)
