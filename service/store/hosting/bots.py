"""Bots and their versions. One hash holds a bot and all its versions, so one revision guards them together."""

from collections.abc import Iterable

from msgspec import Struct, msgpack
from msgspec.structs import replace

from service.domain.game import Now
from service.domain.hosting.bots import Bot, Version
from service.store import queues
from service.store.players import names_of
from service.store.roles import bot_owner_write
from service.store.store import Store
from service.store.write import Write

VERSION_WATCHERS = (queues.LADDER_VERSIONS,)
"""Each of these queues is given a bot's id, with the owner "", by the commit that changes its current version."""

_decode_bot = msgpack.Decoder(Bot).decode
_decode_version = msgpack.Decoder(Version).decode


class StoredBot(Struct, frozen=True):
    bot: Bot
    rev: bytes


def bot_topic(id: str) -> str:
    """Woken by every change to the bot or to one of its versions."""
    return f"bot:{id}"


def _key(id: str) -> str:
    return f"gn:bot:{id}"


def _owned_key(owner: str) -> str:
    return f"gn:bots-of:{owner}"


def load_bot(store: Store, id: str) -> StoredBot | None:
    """None if this player is no bot."""
    rev, record = store.execute("HMGET", _key(id), "rev", "record")
    if not record:
        return None
    bot = _decode_bot(record)
    names = names_of(store, [bot.id, bot.owner])
    return StoredBot(replace(bot, name=names.get(bot.id, bot.name), owner_name=names.get(bot.owner, "")), rev)


def load_versions(store: Store, id: str, numbers: Iterable[int]) -> list[Version]:
    """Those of the versions that exist."""
    fields = [f"v{number}" for number in numbers]
    records = store.execute("HMGET", _key(id), *fields) if fields else []
    return [_decode_version(record) for record in records if record]


def bots_of(store: Store, owner: str) -> list[Bot]:
    """Oldest first."""
    found = (load_bot(store, id.decode()) for id in sorted(store.redis.smembers(_owned_key(owner))))
    return [stored.bot for stored in found if stored]


def count_bots(store: Store, owner: str) -> int:
    return int(store.execute("SCARD", _owned_key(owner)))


def unchanged_write(stored: StoredBot) -> Write:
    """Add this to a write that must fail if the bot has changed since it was loaded."""
    return Write(guards=[(_key(stored.bot.id), stored.rev)])


def bot_write(stored: StoredBot | None, bot: Bot, now: Now, *versions: Version) -> Write:
    """The write that turns `stored` (None for a new bot) into `bot`, and stores its new or changed versions."""
    write = Write(wake=[bot_topic(bot.id)]).put(_key(bot.id), stored.rev if stored else "", msgpack.encode(bot))
    write.commands += [("HSET", _key(bot.id), f"v{version.number}", msgpack.encode(version)) for version in versions]
    if stored is None:
        write.commands.append(("SADD", _owned_key(bot.owner), bot.id))
        write.add(bot_owner_write(bot.id, bot.owner))
    if bot.current != (stored.bot.current if stored else None):
        _tell_watchers(write, bot, now)
    return write


def deletion_write(bot: Bot, now: Now) -> Write:
    write = Write(commands=[("DEL", _key(bot.id)), ("SREM", _owned_key(bot.owner), bot.id)], wake=[bot_topic(bot.id)])
    _tell_watchers(write, bot, now)
    return write


def _tell_watchers(write: Write, bot: Bot, now: Now) -> None:
    for queue in VERSION_WATCHERS:
        write.schedule(queue, bot.id, now.wall, notify=True)
