"""How rules refuse a table or a move. A refusal has a stable `code`, and a `detail` that says what to do."""


class Refusal(Exception):
    """A request that was understood and turned down. It has changed nothing."""

    def __init__(self, code: str, detail: str, *, field: str | None = None) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.field = field

    def __str__(self) -> str:
        return self.detail


class Unprocessable(Refusal):
    """The content of the request is wrong."""


class Invalid(Unprocessable):
    """A field has the wrong shape or value. `field` is its path, such as `options.deck.cards[3]`."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__("invalid_request", f"{field}: {detail}", field=field)
        self.args = (field, detail)


class IllegalMove(Unprocessable):
    """A well-formed move that the rules forbid, with the reason in the game's own words."""

    def __init__(self, detail: str) -> None:
        super().__init__("illegal_move", detail)
        self.args = (detail,)
