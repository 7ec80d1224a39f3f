"""Lists of games, newest first, at a cost that does not grow with the number stored.

A game is on one shelf (a ruleset and a status) in each of its scopes: the public one, each player's and its
tournament's. A query merges the tops of the shelves that fit it. Ids sort by time, so they are also the cursors.
"""

from collections.abc import Iterable
from itertools import product

from service.domain.game import AnyGame
from service.store.store import Store
from service.store.write import Write

PUBLIC = "public"
OPEN = "open"
"""The shelf status of a waiting game that has a seat for anyone."""


def _key(scope: str, ruleset: str, status: str) -> str:
    return f"gn:games:{scope}:{ruleset}:{status}"


def index_keys(game: AnyGame | None) -> set[str]:
    if game is None:
        return set()
    scopes = {game.tournament or game.creator, *(seat.player for seat in game.seats)}
    if not (game.private or game.embargoed):
        scopes.add(PUBLIC)
    is_open = game.status == "waiting" and any(seat.status == "open" for seat in game.seats)
    return {_key(scope, game.ruleset, OPEN if is_open else game.status) for scope in scopes if scope}


def update(write: Write, before: AnyGame | None, game: AnyGame) -> None:
    old, new = index_keys(before), index_keys(game)
    write.commands += [("ZREM", key, game.id) for key in old - new]
    write.commands += [("ZADD", key, 0, game.id) for key in new - old]


def remove(write: Write, game: AnyGame) -> None:
    write.commands += [("ZREM", key, game.id) for key in index_keys(game)]


def newest(
    store: Store, scope: str, rulesets: Iterable[str], statuses: Iterable[str], before: str | None, count: int
) -> list[str]:
    """The ids of a scope's newest games that are older than `before`. A scope is `PUBLIC` or an id."""
    pipeline = store.redis.pipeline()
    for ruleset, status in product(rulesets, statuses):
        pipeline.zrevrangebylex(_key(scope, ruleset, status), f"({before}" if before else "+", "-", 0, count)
    return [id.decode() for id in sorted((id for shelf in pipeline.execute() for id in shelf), reverse=True)[:count]]
