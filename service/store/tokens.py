"""Tokens. Only their SHA-256 is stored, which is enough for secrets of 256 random bits."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec import Struct, msgpack

from service.store.games import NO_LOG, Loaded, as_loaded
from service.store.store import Store
from service.store.write import Write

OPERATOR = "operator"
"""Stands in for a player's id in the operator's token."""


class Token(Struct, frozen=True):
    id: str
    kind: Literal["token", "ticket"]
    player: str
    name: str
    """The player's name, which never changes."""
    guest: bool
    label: str
    created_at: datetime
    expires_at: datetime | None = None


_decode = msgpack.Decoder(Token).decode


def new_secret() -> str:
    return f"gn_{secrets.token_urlsafe(32)}"


def _key(secret: str) -> str:
    return f"gn:token:{hashlib.sha256(secret.encode()).hexdigest()}"


def _owned(player: str) -> str:
    return f"gn:tokens:{player}"


def token_write(token: Token, secret: str) -> Write:
    record = ("HSET", _key(secret), "record", msgpack.encode(token), "player", token.player)
    return Write(commands=[record, ("HSET", _owned(token.player), token.id, _key(secret))])


def ticket_write(store: Store, ticket: Token, secret: str, parent: Token) -> Write:
    """A ticket expires by itself, and dies with the token that asked for it."""
    assert ticket.expires_at
    parent_key = store.redis.hget(_owned(parent.player), parent.id) or "revoked"
    record = ("HSET", _key(secret), "record", msgpack.encode(ticket), "player", ticket.player, "parent", parent_key)
    return Write(commands=[record, ("EXPIREAT", _key(secret), int(ticket.expires_at.timestamp()))])


def find_token(store: Store, secret: str, games: Iterable[str] = ()) -> tuple[Token, bool, Loaded] | None:
    """The token, whether its player is suspended, and in the same round trip the time and these games."""
    wanted = dict.fromkeys(games, NO_LOG)
    found = store.run_script("find_token", _key(secret), *wanted)
    return (_decode(found[0]), bool(found[1]), as_loaded(wanted, found[2:])) if found else None


def tokens_of(store: Store, player: str) -> list[Token]:
    pipeline = store.redis.pipeline()
    for key in store.redis.hvals(_owned(player)):
        pipeline.hget(key, "record")
    return sorted((_decode(record) for record in pipeline.execute() if record), key=lambda token: token.id)


def revocation_write(store: Store, player: str, id: str) -> Write:
    key = store.redis.hget(_owned(player), id)
    return Write(commands=[("DEL", key), ("HDEL", _owned(player), id)] if key else [])


def operator_write(only_first: bool) -> Write:
    """Notes that the operator has a token. With `only_first` it fails if that was noted before."""
    return Write(guards=[("gn:operator", "")] * only_first, commands=[("HSET", "gn:operator", "rev", "made")])
