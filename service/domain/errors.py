"""Refusals. Each has a stable `code` and a `detail` that says what to do; its class decides the HTTP status."""

from gamenight.kit.errors import IllegalMove as IllegalMove
from gamenight.kit.errors import Invalid as Invalid
from gamenight.kit.errors import Refusal as Refusal
from gamenight.kit.errors import Unprocessable as Unprocessable


class Unauthorized(Refusal):
    """We do not know who is asking."""


class Forbidden(Refusal):
    """The caller may not do this."""


class NotFound(Refusal):
    """There is no such thing, or the caller may not know of it."""


class Conflict(Refusal):
    """The request does not fit the state of things."""


class TooLarge(Refusal):
    """The request's body is over its limit."""


class TooMany(Refusal):
    """A limit on how much one caller may use was reached."""

    def __init__(self, code: str, detail: str, *, retry_after: int = 1) -> None:
        super().__init__(code, detail)
        self.retry_after = retry_after


class Unavailable(Refusal):
    """Another service that the request needs cannot be reached."""


class GameFailed(Refusal):
    """One game's record cannot be read, or its rules raised an error. Other games are not affected."""

    def __init__(self, id: str) -> None:
        super().__init__("game_failed", f"The game {id} failed on the server. The operator's log says why.")


class GameUnavailable(GameFailed):
    """A game is not among the live ones, and the archive, where it may be, is down."""

    def __init__(self, id: str, cause: Exception) -> None:
        Refusal.__init__(self, "store_unavailable", f"The game {id} may be in the archive, which is down. Try later.")
        self.__cause__ = cause
