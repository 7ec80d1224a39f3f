"""The private side of a player: their ways of signing in, and the names that they have had.

One revision guards a player's record, their account and their tokens together. It is `tokens_for_update`'s.
"""

from datetime import datetime

from msgspec import Struct, msgpack

from service.store.players import Player, find_player_by_id
from service.store.store import Store
from service.store.tokens import Token, digest, tokens_for_update
from service.store.write import Write

PROOF_SECONDS = 600


class Recovery(Struct, frozen=True):
    """A recovery link that has not been used."""

    digest: str
    expires_at: datetime
    club: str | None = None
    """The club whose organiser made it. None if the operator did."""


class Account(Struct, frozen=True, omit_defaults=True):
    password: str | None = None
    """Its argon2 hash."""
    identity: str | None = None
    """A digest of the OpenID Connect issuer and subject that it is linked to."""
    recovery: Recovery | None = None
    former_names: tuple[str, ...] = ()
    """Kept so that they can be taken out of logs if the account is deleted."""


class StoredAccount(Struct, frozen=True):
    player: Player
    account: Account
    tokens: list[Token]
    guard: Write
    """Add every change to this write. It fails if any of the three has changed since they were read."""


def _key(player: str) -> str:
    return f"gn:account:{player}"


def _identity_key(identity: str) -> str:
    """Its `rev` is the id of the player who is linked to the identity."""
    return f"gn:identity:{identity}"


def _proof_key(secret: str) -> str:
    return f"gn:identity-proof:{digest(secret)}"


def account_of(store: Store, player: str) -> Account:
    record = store.execute("GET", _key(player))
    return msgpack.decode(record, type=Account) if record else Account()


def load_account(store: Store, id: str) -> StoredAccount | None:
    tokens, guard = tokens_for_update(store, id)
    player = find_player_by_id(store, id)
    return StoredAccount(player, account_of(store, id), tokens, guard) if player else None


def account_write(stored: StoredAccount, account: Account) -> Write:
    """Replace the account. It fails if a new `identity` is linked to another player."""
    id, old = stored.player.id, stored.account
    write = Write(commands=[("DEL", _key(id)) if account == Account() else ("SET", _key(id), msgpack.encode(account))])
    if old.identity and old.identity != account.identity:
        write.commands.append(("DEL", _identity_key(old.identity)))
    if account.identity and account.identity != old.identity:
        write.add(_link_write(id, account.identity))
    return write


def _link_write(player: str, identity: str) -> Write:
    return Write([(_identity_key(identity), "")], [("HSET", _identity_key(identity), "rev", player)])


def linked_account_write(player: str, identity: str) -> Write:
    """The account of a player who signs up through the provider. It fails if the identity is linked already."""
    record = ("SET", _key(player), msgpack.encode(Account(identity=identity)))
    return Write(commands=[record]).add(_link_write(player, identity))


def linked_player(store: Store, identity: str) -> str | None:
    """The id of the player who signs in with this identity."""
    id = store.execute("HGET", _identity_key(identity), "rev")
    return id.decode() if id else None


def proof_write(secret: str, identity: str) -> Write:
    """Note for a while that the provider has vouched for the holder of this secret, who may yet have to pick a name."""
    key = _proof_key(secret)
    return Write(commands=[("HSET", key, "rev", identity), ("EXPIRE", key, PROOF_SECONDS)])


def proven_identity(store: Store, secret: str) -> str | None:
    identity = store.execute("HGET", _proof_key(secret), "rev")
    return identity.decode() if identity else None


def proof_used_write(secret: str, identity: str) -> Write:
    return Write([(_proof_key(secret), identity)], [("DEL", _proof_key(secret))])
