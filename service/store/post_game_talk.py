"""The talk after a game. It has keys of its own, which expire, so the game can move to the archive meanwhile."""

from datetime import datetime

from msgspec import Struct, json

from service.domain.post_game_talk import PostGameMessage
from service.store.store import Store
from service.store.write import Write

_decode = json.Decoder(PostGameMessage).decode


class Tally(Struct, frozen=True):
    """How much has been said."""

    messages: int
    seat_messages: int
    seat_bytes: int


def topic(game: str) -> str:
    return f"post-game-talk:{game}"


def _messages_key(game: str) -> str:
    return f"gn:post-game-talk:{game}"


def _tally_key(game: str) -> str:
    """A hash of each seat's messages and bytes. Its `rev` is the id of the last message."""
    return f"gn:post-game-talk:{game}:tally"


def load_messages(store: Store, game: str, after: int) -> list[PostGameMessage]:
    return [_decode(entry) for entry in store.execute("LRANGE", _messages_key(game), after, -1)]


def load_tally(store: Store, game: str, seat: int) -> Tally:
    counts = store.execute("HMGET", _tally_key(game), "rev", f"messages:{seat}", f"bytes:{seat}")
    return Tally(*(int(count or 0) for count in counts))


def message_write(game: str, message: PostGameMessage, closes_at: datetime) -> Write:
    """It fails if another message has taken this one's id."""
    messages, tally, expiry = _messages_key(game), _tally_key(game), round(closes_at.timestamp() * 1000)
    return Write(
        guards=[(tally, str(message.id - 1) if message.id > 1 else "")],
        commands=[
            ("RPUSH", messages, json.encode(message)),
            ("HSET", tally, "rev", message.id),
            ("HINCRBY", tally, f"messages:{message.seat}", 1),
            ("HINCRBY", tally, f"bytes:{message.seat}", len(message.text.encode())),
            ("PEXPIREAT", messages, expiry),
            ("PEXPIREAT", tally, expiry),
        ],
        wake=[topic(game)],
    )
