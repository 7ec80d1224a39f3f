"""Counts of what callers have tried lately, shared by every process. A count ends a fixed time after it began."""

from service.store.store import Store


def count_attempt(store: Store, name: str, seconds: int) -> tuple[int, int]:
    """Add one to a count. Gives the new count, and the seconds until it ends."""
    key = f"gn:{name}"
    count, _, left = store.redis.pipeline().incr(key).expire(key, seconds, nx=True).ttl(key).execute()
    return count, left


def uncount_attempts(store: Store, names: list[str], seconds: int) -> None:
    """Take one off each count, for an attempt that turned out to be harmless."""
    pipeline = store.redis.pipeline()
    for name in names:
        pipeline.decr(f"gn:{name}").expire(f"gn:{name}", seconds, nx=True)
    pipeline.execute()
