"""Games that have a seat for anyone, indexed by their terms, so that two who want the same game find each other."""

import hashlib

from service.domain.game import AnyGame
from service.store.codec import encode
from service.store.store import Store
from service.store.write import Write, new_rev

TOPIC = "open-tables"
"""Woken whenever an open table is laid, joined or closed."""

_REVISION_SECONDS = 3600


def is_open(game: AnyGame | None) -> bool:
    return game is not None and game.status == "waiting" and any(seat.status == "open" for seat in game.seats)


def _key(game: AnyGame) -> str:
    """The same for games that differ only in their deal and in who sits where."""
    bots = sorted((seat.player if seat.hosted else seat.house) or "" for seat in game.seats)
    terms = (game.ruleset, game.rules_version, game.options, game.clock, game.rated, game.seed_chosen, bots)
    return f"gn:open-tables:{hashlib.sha256(encode(terms)).hexdigest()[:32]}"


def update(write: Write, before: AnyGame | None, game: AnyGame) -> None:
    if is_open(before) or is_open(game):
        write.wake.append(TOPIC)
    if is_open(game) and before is None:
        revision = f"{_key(game)}:laid"
        write.commands.append(("ZADD", _key(game), 0, game.id))
        write.commands += [("HSET", revision, "rev", new_rev()), ("EXPIRE", revision, _REVISION_SECONDS)]
    elif is_open(before) and not is_open(game):
        write.commands.append(("ZREM", _key(game), game.id))


def like(store: Store, game: AnyGame, limit: int) -> tuple[list[str], Write]:
    """The ids of the oldest open tables on this game's terms, and a guard that fails if another is laid meanwhile."""
    revision = f"{_key(game)}:laid"
    ids, rev = store.redis.pipeline().zrange(_key(game), 0, limit - 1).hget(revision, "rev").execute()
    return [id.decode() for id in ids], Write(guards=[(revision, rev or "")])


def forget(store: Store, game: AnyGame, ids: list[str]) -> None:
    """Drop tables from the index of this game's terms, because they no longer exist."""
    store.commit([Write(commands=[("ZREM", _key(game), id) for id in ids])])
