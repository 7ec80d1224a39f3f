"""The limit on how much one player may have the server store."""

from math import ceil

from service.actions.backend import Backend
from service.domain.errors import TooMany
from service.domain.game import AnyGame
from service.store.codec import encode
from service.store.tokens import Token
from service.store.usage import bytes_used, usage_write
from service.store.write import Write

_USUAL_LOG_BYTES = 4000


def charge_storage(backend: Backend, who: Token, size: int) -> Write:
    return charge_player(backend, who.player, size, guest=who.guest)


def charge_player(backend: Backend, player: str, size: int, *, guest: bool = False) -> Write:
    """The write that adds `size` bytes to the player's total. Refuses if that would pass their limit.

    Where retention deletes old games, the total starts again after each retention period.
    """
    settings = backend.settings
    limit = "max_guest_bytes" if guest else "max_player_bytes"
    if bytes_used(backend.store, player) + size > getattr(settings, limit):
        whose = "a guest" if guest else "one player"
        detail = f"The games and messages of {whose} are limited to {settings.limit(limit)} bytes in all."
        raise TooMany("storage_limit", detail, retry_after=3600)
    return storage_write(backend, player, size)


def storage_write(backend: Backend, player: str, size: int) -> Write:
    """Like `charge_storage`, for a caller that has checked the limit."""
    return usage_write(player, size, ceil(backend.settings.retention_days * 86_400) or None)


def expected_bytes(game: AnyGame) -> int:
    """About what the game will take up once it has ended. Its log repeats what is in its record, such as a deck."""
    return 2 * len(encode(game)) + _USUAL_LOG_BYTES
