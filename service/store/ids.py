"""New identifiers."""

import secrets

from service.domain.game import Now


def new_id(now: Now) -> str:
    """An id that sorts by the time it was made."""
    return f"{now.wall:011x}{secrets.token_hex(5)}"


def new_epoch() -> str:
    """A value for the store's epoch. Cursors carry the epoch, which changes whenever writes may have been lost."""
    return secrets.token_hex(4)
