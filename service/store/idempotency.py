"""Idempotency keys, which make a request safe to repeat. Answers are never stored, since they may hold secrets."""

import hashlib
import secrets

from msgspec import Struct, json

from service.domain.errors import Unprocessable
from service.store import tokens
from service.store.store import Store
from service.store.write import Write

KEPT_SECONDS = 86_400
SHORTEST_SIGNUP_KEY = 32


class IdempotencyKey(Struct, frozen=True):
    """A request that must not take effect twice. Without a key, every request counts as new."""

    key: str | None = None
    fingerprint: str = ""

    @classmethod
    def of(cls, caller: str, key: str | None, *request: object) -> "IdempotencyKey":
        if key is None:
            return cls()
        digest = hashlib.sha256(json.encode(request, order="sorted")).hexdigest()
        return cls(f"gn:once:{caller}:{key}", digest)

    def previous_result(self, store: Store) -> str | None:
        """The id of what this request made before, if it did."""
        fingerprint, made = store.execute("HMGET", self.key, "rev", "made") if self.key else (None, None)
        if fingerprint and fingerprint.decode() != self.fingerprint:
            raise Unprocessable("idempotency_key_reused", "This Idempotency-Key was used for another request.")
        return made.decode() if made else None

    def record(self, made: str) -> Write:
        """Add this to the write that makes it. That write then fails if the same request got there first."""
        if self.key is None:
            return Write()
        commands = [("HSET", self.key, "rev", self.fingerprint, "made", made), ("EXPIRE", self.key, KEPT_SECONDS)]
        return Write(guards=[(self.key, "")], commands=list(commands))


class SignupKey(Struct, frozen=True):
    """The idempotency key of a request that makes a player. A repeat gets the player's token, so the key is a secret.

    The token is derived from the key and a random salt. The store holds only the salt and a hash of the key.
    """

    secret: str | None = None
    """The client's key joined with the request. The address is left out, since it may change before a repeat."""

    @classmethod
    def of(cls, key: str | None, *request: object) -> "SignupKey":
        """A short key is ignored, because a stranger could guess it and be given the token."""
        if key is None or len(key) < SHORTEST_SIGNUP_KEY:
            return cls()
        return cls(json.encode([key, request], order="sorted").decode())

    def previous_secret(self, store: Store) -> str | None:
        """The token that this request was given before, if any."""
        if self.secret and (salt := store.execute("HGET", _salt_key(self.secret), "rev")):
            return tokens.derived_secret(self.secret, salt)
        return None

    def new_secret(self) -> tuple[str, Write]:
        """A token's secret, and a write to commit with the token. It fails if the same request got there first."""
        if self.secret is None:
            return tokens.new_secret(), Write()
        key, salt = _salt_key(self.secret), secrets.token_bytes(32)
        write = Write(guards=[(key, "")], commands=[("HSET", key, "rev", salt), ("EXPIRE", key, KEPT_SECONDS)])
        return tokens.derived_secret(self.secret, salt), write


NO_SIGNUP_KEY = SignupKey()


def _salt_key(secret: str) -> str:
    # Not the plain SHA-256: HMAC replaces a long key by just that, so the store would hold the key to the token.
    return f"gn:once-signup:{hashlib.sha256(f'signup {secret}'.encode()).hexdigest()}"
