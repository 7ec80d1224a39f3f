"""What the players say after a game has ended. It is no part of the game's log, which `game_ended` closes."""

from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.domain.errors import Conflict
from service.domain.game import AnyGame

OPEN_FOR = timedelta(minutes=15)


class PostGameMessage(Struct, frozen=True):
    """Something that a player said after the game."""

    id: Annotated[int, Meta(description="1 for the first message after the game, and so on.")]
    at: Time
    seat: int
    text: str


class PostGameTalk(Struct, frozen=True):
    """The talk after a game."""

    items: Annotated[list[PostGameMessage], Meta(description="Oldest first.")]
    open: Annotated[bool, Meta(description="Whether the players may still talk.")]
    closes_at: Annotated[Time, Meta(description="When the talk closes, and its messages are deleted.")]


def closing_time(game: AnyGame) -> datetime:
    if game.ended_at is None:
        raise Conflict("game_not_over", "The game has not ended. Until it does, its messages are events.")
    return game.ended_at + OPEN_FOR
