"""Players, their names and their records of games."""

from collections import defaultdict
from datetime import datetime

from msgspec import Struct, msgpack

from service.domain.game import AnyGame
from service.domain.names import name_key
from service.store.store import Store
from service.store.write import Write

SUSPENDED = "gn:suspended"


class Player(Struct, frozen=True):
    id: str
    name: str
    guest: bool
    created_at: datetime


def _key(name: str) -> str:
    return f"gn:player:{name_key(name)}"


def player_write(player: Player) -> Write:
    """Adds the player, unless the name is taken."""
    return Write().put(_key(player.name), "", msgpack.encode(player))


def find_player(store: Store, name: str) -> Player | None:
    record = store.execute("HGET", _key(name), "record")
    return msgpack.decode(record, type=Player) if record else None


def count_result(write: Write, game: AnyGame) -> None:
    """Add a finished game to its players' records. A win that every side shares is a draw."""
    if game.result is None:
        return
    drawn = len(game.result.winners) == len(game.seats) and len(game.rules.sides(game.state)) > 1
    for player in {seat.player for seat in game.seats if seat.player}:
        won = any(seat in game.result.winners for seat in game.seats_of(player))
        column = "draws" if drawn else "wins" if won else "losses"
        write.commands.append(("HINCRBY", f"gn:record:{player}", f"{game.ruleset} {column}", 1))


def record_of(store: Store, player: str) -> dict[str, dict[str, int]]:
    """`wins`, `draws` and `losses`, by ruleset."""
    record: dict[str, dict[str, int]] = defaultdict(lambda: {"wins": 0, "draws": 0, "losses": 0})
    for field, count in sorted(store.redis.hgetall(f"gn:record:{player}").items()):
        ruleset, column = field.decode().split()
        record[ruleset][column] = int(count)
    return record


def is_suspended(store: Store, player: str) -> bool:
    return bool(store.redis.sismember(SUSPENDED, player))


def set_suspended(store: Store, player: str, suspended: bool) -> None:
    store.commit([Write(commands=[("SADD" if suspended else "SREM", SUSPENDED, player)])])


def count_signup(store: Store, address: str) -> tuple[int, int]:
    """This address's sign-ups in its current hour, this one included, and the seconds left of that hour."""
    key = f"gn:signups:{address}"
    count, _, left = store.redis.pipeline().incr(key).expire(key, 3600, nx=True).ttl(key).execute()
    return count, left
