"""Failures of the sandbox itself. None of them is a bot's fault."""


class SandboxError(Exception):
    """The sandbox could not be set up, or was killed from outside. Try again, and charge the bot nothing."""


class SandboxUnavailable(SandboxError):
    """The sandbox cannot work on this machine as it is."""

    def __init__(self, reason: str, remedy: str) -> None:
        super().__init__(f"{reason} {remedy}")
        self.reason = reason
        self.remedy = remedy
