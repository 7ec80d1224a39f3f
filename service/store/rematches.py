"""Which game is an ended game's rematch, so that all who ask for one meet at the same table."""

from service.store.store import Store
from service.store.write import Write


def _key(game: str) -> str:
    return f"gn:rematch:{game}"


def latest_rematch(store: Store, game: str) -> str | None:
    found = store.execute("HGET", _key(game), "rev")
    return found.decode() if found else None


def rematch_write(game: str, rematch: str, *, replacing: str | None, kept_seconds: int) -> Write:
    """Add this to the write that makes `rematch`. That write then fails if another rematch was made first."""
    key = _key(game)
    return Write(
        guards=[(key, replacing or "")], commands=[("HSET", key, "rev", rematch), ("EXPIRE", key, kept_seconds)]
    )
