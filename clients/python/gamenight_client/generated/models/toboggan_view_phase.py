from typing import Literal, cast

TobogganViewPhase = Literal["billboard", "cigarette", "over", "push"]


def check_toboggan_view_phase(value: str) -> TobogganViewPhase:
    """A value that a later server has added is let through."""
    return cast(TobogganViewPhase, value)
