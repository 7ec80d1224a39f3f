"""Idempotency keys. Only the id of what a request made is kept, so no secret in an answer is ever stored for one."""

import hashlib

from msgspec import Struct, json

from service.domain.errors import Unprocessable
from service.store.store import Store
from service.store.write import Write

KEPT_SECONDS = 86_400


class IdempotencyKey(Struct, frozen=True):
    """A request that must not take effect twice. Without a key it recalls nothing and guards nothing."""

    key: str | None = None
    fingerprint: str = ""

    @classmethod
    def of(cls, caller: str, key: str | None, *request: object) -> "IdempotencyKey":
        if key is None:
            return cls()
        digest = hashlib.sha256(json.encode(request, order="sorted")).hexdigest()
        return cls(f"gn:once:{caller}:{key}", digest)

    def previous_result(self, store: Store) -> str | None:
        """What this request made before, if it did."""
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
