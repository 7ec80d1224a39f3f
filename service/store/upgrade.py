"""Bringing a store up to this release's format. Each step is safe to repeat, so a killed upgrade just starts again."""

import secrets
from collections.abc import Callable
from itertools import islice

from service.store import listing, queues, rating_log
from service.store.counters import read_counters
from service.store.format import FORMAT
from service.store.games import game_key
from service.store.own_archive import recorded_id
from service.store.ratings import load_edition
from service.store.scripts import even_when_full
from service.store.store import META, Store
from service.store.tournaments import removal
from service.store.write import Write

_GAMES_AT_A_TIME = 1000
_GAMES_PER_REPORT = 50_000


def upgrade_store(store: Store, tell: Callable[[str], None]) -> None:
    """It works in a full store, because the archiver that it sets going is the way to free one."""
    with even_when_full():
        format, cursor_key, queued = store.redis.hmget(META, "format", "cursor_key", "queued_for_archive")
        if int(format) < FORMAT or not cursor_key:
            new_key = ("HSETNX", META, "cursor_key", secrets.token_hex(32))
            store.commit([Write(commands=[("HSET", META, "format", FORMAT), new_key])])
        if recorded_id(store) and not queued:
            _queue_for_archive(store, tell)
            removal.schedule_archiving(store)
            _queue_rating_histories(store)
            store.commit([Write(commands=[("HSET", META, "queued_for_archive", 1)])])


def _queue_for_archive(store: Store, tell: Callable[[str], None]) -> None:
    """Hand the archiver every game from before the store had an archive. It moves those that have ended."""
    total = sum(count for name, count in read_counters(store).items() if name.startswith("games "))
    keys, now, done = store.redis.scan_iter(game_key("*"), _GAMES_AT_A_TIME), store.now().wall, 0
    while ids := [key.decode().removeprefix(game_key("")) for key in islice(keys, _GAMES_AT_A_TIME)]:
        if done % _GAMES_PER_REPORT == 0:
            tell(f"Upgrading: {done:,} of {total:,} games are queued for the archive.")
        write = Write().schedule(queues.ARCHIVE, ids[0], now)
        write.commands.append(("ZADD", queues.ARCHIVE.key(""), *(part for id in ids for part in (now, id))))
        store.commit([write])
        done += len(ids)
    if done:
        tell(f"Upgraded: all {total:,} games are queued. Those that have ended will move while the service runs.")


def _queue_rating_histories(store: Store) -> None:
    now, rulesets = store.now().wall, listing.known_rulesets(store)
    rated = [id for id in rulesets if store.redis.exists(load_edition(store, id)[0].board_key)]
    store.commit([rating_log.upkeep_write(id, now) for id in rated])
