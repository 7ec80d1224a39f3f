"""What can go wrong with a bot's program. Every message is written for the bot's author."""

from typing import Literal

FaultKind = Literal["exception", "crash", "timeout", "stalled", "bad_output", "illegal_move", "memory", "disk"]


class BadProgram(Exception):
    """The files are not a bot, or cannot be built or started."""


class PackageTooLarge(BadProgram):
    """There are more files or bytes than the limits allow."""


class BuildFailed(BadProgram):
    """The message ends with the compiler's words."""


class Fault(Exception):
    """A running program failed, through no fault of ours."""

    def __init__(self, kind: FaultKind, message: str) -> None:
        super().__init__(message)
        self.kind = kind
        self.message = message
