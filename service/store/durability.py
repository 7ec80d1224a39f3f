"""What a store's configuration means for the service and its data."""

from redis.exceptions import NoPermissionError, ResponseError

from service.store.connection import StoreError
from service.store.store import Store


def _fsync(store: Store) -> str | None:
    try:
        return str(store.redis.config_get("appendfsync")["appendfsync"])
    except ResponseError:  # hosted stores often forbid CONFIG
        return None


def require_channels(store: Store) -> None:
    """Refuse an ACL user who may not use pub/sub. Redis 7 gives a new user no channels, which waiters need."""
    try:
        for channel in ("gn:check", "rq:check"):
            store.redis.publish(channel, "")
    except NoPermissionError:
        raise StoreError(
            "The store's user may not use pub/sub channels. Allow them: ACL SETUSER NAME &gn:* &rq:* +@pubsub"
        ) from None


def warnings(store: Store) -> list[str]:
    """The ways in which the store's configuration could lose data."""
    info, found = store.redis.info(), []
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        found.append(f"The store evicts keys when it is full ({policy}). Set `maxmemory-policy noeviction`.")
    if not info.get("aof_enabled"):
        found.append("The store does not persist each write, so a crash loses games. Set `appendonly yes`.")
    elif (fsync := _fsync(store)) not in ("always", None):
        found.append(f"A power cut can lose the store's latest moves (`appendfsync {fsync}`). Set it to `always`.")
    return found


def has_lost_nothing(store: Store) -> bool:
    """Whether a store that has just started must hold every acknowledged write.

    It does if no replica was promoted, and each write was on disk before it was answered.
    """
    info = store.redis.info()
    return info.get("second_repl_offset") == -1 and bool(info.get("aof_enabled")) and _fsync(store) == "always"
