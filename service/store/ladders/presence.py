"""Which remote bots are running for a ladder. Renewing a presence leaves the ladder's revision as it is."""

from service.domain.game import Now
from service.store import queues
from service.store.ladders.keys import key
from service.store.store import Store
from service.store.write import Write, new_rev

PRESENT_SECONDS = 30


def _games_wanted(record: bytes | None, now: Now) -> int:
    until, games = map(int, (record or b"0 0").split())
    return games if until > now.wall else 0


def present_bots(store: Store, id: str, now: Now) -> dict[str, int]:
    """How many games at once each asks for, by its player's id."""
    records = store.redis.hgetall(key(id, "present"))
    return {player.decode(): games for player, record in records.items() if (games := _games_wanted(record, now))}


def games_wanted(store: Store, id: str, player: str, now: Now) -> int:
    return _games_wanted(store.execute("HGET", key(id, "present"), player), now)


def presence_write(id: str, player: str, games: int, now: Now, *, is_change: bool) -> Write:
    """A change makes any step in progress start again, so that no game is dealt to a bot that has said goodbye."""
    write = Write(commands=[("HSET", key(id, "present"), player, f"{now.wall + PRESENT_SECONDS * 1000} {games}")])
    if is_change:
        write.commands.append(("HSET", key(id), "rev", new_rev()))
        write.schedule(queues.LADDERS, id, now.wall, notify=True)
    return write
