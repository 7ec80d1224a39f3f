from typing import Literal, cast

BotChangesChallengers = Literal["anyone", "listed", "named"]


def check_bot_changes_challengers(value: str) -> BotChangesChallengers:
    """A value that a later server has added is let through."""
    return cast(BotChangesChallengers, value)
