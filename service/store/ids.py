"""New identifiers."""

import secrets
from datetime import datetime

from service.domain.game import Now

TIME_DIGITS = 11
"""An id begins with this many hex digits, which are its time in milliseconds."""


def new_id(now: Now) -> str:
    """An id that sorts by the time it was made."""
    return f"{now.wall:011x}{secrets.token_hex(5)}"


def first_id_at(time: datetime) -> str:
    """A string that sorts before every id that was made at or after this time, and after all others."""
    milliseconds = min(max(round(time.timestamp() * 1000), 0), 16**TIME_DIGITS - 1)
    return f"{milliseconds:011x}"


def new_epoch() -> str:
    """A value for the store's epoch. Cursors carry the epoch, which changes whenever writes may have been lost."""
    return secrets.token_hex(4)
