"""Cursors that stand for a game's id without revealing it."""

import hmac
import re

from service.store.store import META, Store

_SEALED = re.compile("s([0-9a-f]{16})([0-9a-f]{21})")


def _digest(store: Store, text: str) -> str:
    return hmac.new(store.execute("HGET", META, "cursor_key") or b"", text.encode(), "sha256").hexdigest()


def _mask(store: Store, tag: str, id: str) -> str:
    """Combine an id with a pad that only the server can derive from the tag. Doing that twice gives the id back."""
    return f"{int(id, 16) ^ int(_digest(store, f'pad {tag}')[:21], 16):021x}"


def seal(store: Store, id: str) -> str:
    tag = _digest(store, f"tag {id}")[:16]
    return f"s{tag}{_mask(store, tag, id)}"


def unseal(store: Store, cursor: str) -> str | None:
    """The id that `seal` was given, or None for any other text."""
    if not (parts := _SEALED.fullmatch(cursor)):
        return None
    id = _mask(store, parts[1], parts[2])
    return id if hmac.compare_digest(seal(store, id), cursor) else None
