"""How many bytes each player has had the server store."""

from collections.abc import Collection

from service.store.store import Store
from service.store.write import Write


def _key(player: str) -> str:
    return f"gn:usage:{player}"


def bytes_used(store: Store, player: str) -> int:
    return int(store.execute("GET", _key(player)) or 0)


def over_limit(store: Store, players: Collection[str], limit: int) -> set[str]:
    """Those of the players who have used this many bytes."""
    totals = store.redis.mget(list(map(_key, players)))
    return {player for player, total in zip(players, totals, strict=True) if int(total or 0) >= limit}


def usage_write(player: str, size: int, kept_seconds: int | None) -> Write:
    """Add to the player's total. With `kept_seconds`, the total starts again from 0 that long after it began."""
    write = Write(commands=[("INCRBY", _key(player), size)])
    if kept_seconds:
        write.commands.append(("EXPIRE", _key(player), kept_seconds, "NX"))
    return write


def deletion_write(player: str) -> Write:
    return Write(commands=[("DEL", _key(player))])
