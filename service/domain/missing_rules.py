"""What stands in for the rules of a stored game when its plug-in, or its version of the rules, is not installed.

Such a game is never played by other rules. It is still listed, and can be aborted or expire, which needs no rules. All
else is refused until the rules are installed again.
"""

from typing import NoReturn

from service.domain.errors import Conflict


def rules_unavailable(ruleset: str, version: int | None = None) -> Conflict:
    needed = f"the rules of {ruleset}" if version is None else f"version {version} of the rules of {ruleset}"
    return Conflict("rules_unavailable", f"This needs {needed}, which the server's operator would have to install.")


class MissingRules:
    """Refuses every use, whichever attribute or method of a `Ruleset` is asked for."""

    def __init__(self, ruleset: str, version: int | None = None) -> None:
        self._ruleset = ruleset
        self._version = version

    def __getattr__(self, name: str) -> NoReturn:
        raise rules_unavailable(self._ruleset, self._version)
