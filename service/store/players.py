"""Players, their names and their records of games."""

from collections import defaultdict
from datetime import datetime
from itertools import islice

from msgspec import Struct, msgpack

from service.domain.game import AnyGame
from service.domain.matchups import outcome_for
from service.domain.names import name_key, visible_key
from service.store.store import Store
from service.store.write import Write, new_rev

_COLUMNS = {"win": "wins", "draw": "draws", "loss": "losses"}
SUSPENDED = "gn:suspended"
_INDEXED = "gn:players-indexed"


class Player(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    guest: bool
    created_at: datetime
    owner: str | None = None
    """If it is a bot: its owner's id."""


_decode = msgpack.Decoder(Player).decode


def _key(name: str) -> str:
    return f"gn:player:{name_key(name)}"


def _id_key(id: str) -> str:
    """Holds the name of the player with this id."""
    return f"gn:player-id:{id}"


def _lookalike_key(name: str) -> str:
    """Exists if some player's name holds invisible characters, and without them is this one."""
    return f"gn:lookalike:{visible_key(name)}"


def _index_write(player: Player) -> Write:
    write = Write(commands=[("SET", _id_key(player.id), player.name)])
    if visible_key(player.name) != name_key(player.name):
        write.commands.append(("HSET", _lookalike_key(player.name), "rev", player.id))
    return write


def _keys_that_take(name: str) -> list[str]:
    return [_key(name), _key(visible_key(name)), _lookalike_key(name)]


def player_write(player: Player) -> Write:
    """Adds the player, unless the name is taken."""
    write = Write(guards=[(key, "") for key in _keys_that_take(player.name)])
    return write.put(_key(player.name), "", msgpack.encode(player)).add(_index_write(player))


def _keys_held_by(store: Store, player: Player) -> list[str]:
    lookalike = _lookalike_key(player.name)
    return (
        [_key(player.name), lookalike]
        if store.execute("HGET", lookalike, "rev") == player.id.encode()
        else [_key(player.name)]
    )


def renaming_write(store: Store, old: Player, new: Player) -> Write | None:
    """Move the player to a new name, and free the old one. None if another player has the name."""
    held = _keys_held_by(store, old)
    wanted = [key for key in _keys_that_take(new.name) if key not in held]
    if wanted and store.execute("EXISTS", *wanted):
        return None
    write = Write([(key, "") for key in wanted], [("DEL", key) for key in held])
    write.commands.append(("HSET", _key(new.name), "rev", new_rev(), "record", msgpack.encode(new)))
    return write.add(_index_write(new))


def deletion_write(store: Store, player: Player, stand_in: str) -> Write:
    """Remove the player and their record of games. `names_of` gives `stand_in` for their id from then on."""
    write = Write(commands=[("DEL", key) for key in (*_keys_held_by(store, player), f"gn:record:{player.id}")])
    write.commands += [("SET", _id_key(player.id), stand_in), ("SREM", SUSPENDED, player.id)]
    return write


def is_name_taken(store: Store, name: str) -> bool:
    """Whether a player has this name, or one that looks the same."""
    return bool(store.execute("EXISTS", *_keys_that_take(name)))


def find_player(store: Store, name: str) -> Player | None:
    record = store.execute("HGET", _key(name), "record")
    return _decode(record) if record else None


def find_player_by_id(store: Store, id: str) -> Player | None:
    name = store.execute("GET", _id_key(id))
    player = find_player(store, name.decode()) if name else None
    return player if player and player.id == id else None  # the name may just have passed to another


def names_of(store: Store, ids: list[str]) -> dict[str, str]:
    """The names of these players, by id, in one round trip."""
    names = store.execute("MGET", *map(_id_key, ids)) if ids else []
    return {id: name.decode() for id, name in zip(ids, names, strict=True) if name}


def index_players(store: Store) -> None:
    """Index the players that release 1 stored by name alone. It is done once, and is safe to interrupt."""
    if store.redis.exists(_INDEXED):
        return
    found = store.redis.scan_iter("gn:player:*", 1000)
    while keys := list(islice(found, 200)):
        pipeline = store.redis.pipeline(transaction=False)
        for key in keys:
            pipeline.hget(key, "record")
        store.commit([_index_write(_decode(record)) for record in pipeline.execute()])
    store.commit([Write(commands=[("SET", _INDEXED, 1)])])


def count_result(write: Write, game: AnyGame) -> None:
    """Add a finished game to its players' records."""
    for player in {seat.player for seat in game.seats if seat.player}:
        if outcome := outcome_for(game, player):
            write.commands.append(("HINCRBY", f"gn:record:{player}", f"{game.ruleset} {_COLUMNS[outcome]}", 1))


def record_of(store: Store, player: str) -> dict[str, dict[str, int]]:
    """`wins`, `draws` and `losses`, by ruleset."""
    record: dict[str, dict[str, int]] = defaultdict(lambda: {"wins": 0, "draws": 0, "losses": 0})
    for field, count in sorted(store.redis.hgetall(f"gn:record:{player}").items()):
        ruleset, column = field.decode().split()
        record[ruleset][column] = int(count)
    return record


def is_suspended(store: Store, player: str) -> bool:
    return bool(store.redis.sismember(SUSPENDED, player))


def suspended_players(store: Store) -> set[str]:
    return {player.decode() for player in store.execute("SMEMBERS", SUSPENDED)}


def set_suspended(store: Store, player: str, suspended: bool) -> None:
    store.commit([Write(commands=[("SADD" if suspended else "SREM", SUSPENDED, player)])])
