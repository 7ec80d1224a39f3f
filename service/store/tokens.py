"""Tokens. Only their SHA-256 is stored, which is enough for secrets of 256 random bits."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec import Struct, msgpack

from service.store.games import NO_LOG, Loaded, as_loaded
from service.store.store import Store
from service.store.write import Write, new_rev

OPERATOR = "operator"
"""Stands in for a player's id in the operator's token."""

Scope = Literal["full", "play"]


class Token(Struct, frozen=True, omit_defaults=True):
    id: str
    kind: Literal["token", "ticket"]
    player: str
    name: str
    """The player's name. Renaming rewrites it, so that a request needs no second look-up."""
    guest: bool
    label: str
    created_at: datetime
    expires_at: datetime | None = None
    scope: Scope = "full"
    from_sign_in: bool = False
    """A sign-in made it, so a later one may replace it if the player has too many."""
    maker: str | None = None
    """Of a bot's token: the id of the person who was given it. Tokens that are made with it have the same."""


_decode = msgpack.Decoder(Token).decode


def new_secret() -> str:
    return f"gn_{secrets.token_urlsafe(32)}"


def derived_secret(key: str, salt: bytes) -> str:
    """A secret like `new_secret`'s, which can be worked out again only from both the key and the salt."""
    return f"gn_{urlsafe_b64encode(hmac.digest(key.encode(), salt, 'sha256')).decode().rstrip('=')}"


def digest(secret: str) -> str:
    """What is stored of a long random secret."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _key(secret: str) -> str:
    return f"gn:token:{digest(secret)}"


def _tokens_key(player: str) -> str:
    return f"gn:tokens:{player}"


def token_write(token: Token, secret: str) -> Write:
    record = ("HSET", _key(secret), "record", msgpack.encode(token), "player", token.player)
    return Write(commands=[record, ("HSET", _tokens_key(token.player), token.id, _key(secret))])


def ticket_write(store: Store, ticket: Token, secret: str, parent: Token) -> Write:
    """A ticket expires by itself, and dies with the token that asked for it."""
    assert ticket.expires_at
    parent_key = store.redis.hget(_tokens_key(parent.player), parent.id) or "revoked"
    record = ("HSET", _key(secret), "record", msgpack.encode(ticket), "player", ticket.player, "parent", parent_key)
    return Write(commands=[record, ("EXPIREAT", _key(secret), int(ticket.expires_at.timestamp()))])


def find_token(store: Store, secret: str, games: Iterable[str] = ()) -> tuple[Token, bool, Loaded] | None:
    """The token, whether its player is suspended, and in the same round trip the time and these games."""
    wanted = dict.fromkeys(games, NO_LOG)
    found = store.run_script("find_token", _key(secret), *wanted)
    return (_decode(found[0]), bool(found[1]), as_loaded(store, wanted, found[2:])) if found else None


def tokens_of(store: Store, player: str) -> list[Token]:
    pipeline = store.redis.pipeline()
    for key in store.redis.hvals(_tokens_key(player)):
        pipeline.hget(key, "record")
    return sorted((_decode(record) for record in pipeline.execute() if record), key=lambda token: token.id)


def tokens_for_update(store: Store, player: str) -> tuple[list[Token], Write]:
    """The player's tokens, and a write to add a change to. It fails if a token was made or revoked meanwhile."""
    key = f"gn:tokens-rev:{player}"
    guard = Write(guards=[(key, store.execute("HGET", key, "rev") or "")], commands=[("HSET", key, "rev", new_rev())])
    return tokens_of(store, player), guard


def revocation_write(store: Store, player: str, id: str) -> Write:
    key = store.redis.hget(_tokens_key(player), id)
    return Write(commands=[("DEL", key), ("HDEL", _tokens_key(player), id)] if key else [])


def rewriting_write(store: Store, changed: Iterable[Token]) -> Write:
    """Replace these tokens' records. Add it to `tokens_for_update`'s write, or it could revive a revoked one."""
    write = Write()
    for token in changed:
        if key := store.execute("HGET", _tokens_key(token.player), token.id):
            write.commands.append(("HSET", key, "record", msgpack.encode(token)))
    return write


def deletion_write(store: Store, player: str) -> Write:
    """Revoke all of a player's tokens."""
    return Write(commands=[("DEL", key) for key in (*store.redis.hvals(_tokens_key(player)), _tokens_key(player))])


def operator_write(only_first: bool) -> Write:
    """Notes that the operator has a token. With `only_first` it fails if that was noted before."""
    guards: list[tuple[str, str | bytes]] = [("gn:operator", "")] if only_first else []
    return Write(guards, [("HSET", "gn:operator", "rev", "made")])
