"""Games in the store: reading them, and the write that keeps a game and everything that points to it in step."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from gamenight.kit.schema import Event
from service.domain.bots import SLOW_BOTS
from service.domain.game import AnyGame, Now
from service.store import inbox, listing, players, queues
from service.store.codec import compress_log, decode_game, decode_log, encode, encode_game
from service.store.heartbeat import COUNTERS
from service.store.queues import WorkQueue
from service.store.store import Store
from service.store.write import Write

NO_LOG = -1
_EVENTS_PER_COMMAND = 1000


class Stored(Struct, frozen=True):
    game: AnyGame
    rev: bytes
    log: list[Event]
    """The part of the log that was asked for."""


Loaded = tuple[Now, dict[str, Stored]]


def game_key(id: str) -> str:
    return f"gn:game:{id}"


def log_key(id: str) -> str:
    return f"gn:log:{id}"


def seat_topic(id: str, player: str) -> str:
    """Woken when the player gets a turn in this game, or it ends. A game's id is the topic for its every event."""
    return f"{id}:{player}"


def load_games(store: Store, wanted: Mapping[str, int]) -> Loaded:
    """The games that exist, as of one moment. Each id maps to the event after which to read its log, or `NO_LOG`."""
    return as_loaded(
        wanted, store.run_script("load_games", *[argument for pair in wanted.items() for argument in pair])
    )


def as_loaded(wanted: Mapping[str, int], answer: list[Any]) -> Loaded:
    wall, outage, *rows = answer
    found = {}
    for (id, after), (rev, record, *log) in zip(wanted.items(), rows, strict=True):
        if record:
            game = decode_game(record)
            found[id] = Stored(game, rev, decode_log(game.ruleset, log[0], after) if log else [])
    return Now(wall, outage), found


def count_open_games(store: Store, creator: str) -> tuple[Now, int]:
    wall, outage, count = store.run_script("count", f"gn:open:{creator}")
    return Now(wall, outage), count


def game_write(store: Store, stored: Stored | None, game: AnyGame, events: Sequence[Event], now: Now) -> Write:
    """The write that turns `stored` (None for a new game) into `game`, to whose log `events` are added."""
    before, over = stored.game if stored else None, game.over
    write = Write(wake=[game.id]).put(game_key(game.id), stored.rev if stored else "", encode_game(game))
    entries = list(map(encode, events))
    if not over:
        for start in range(0, len(entries), _EVENTS_PER_COMMAND):
            write.commands.append(("RPUSH", log_key(game.id), *entries[start : start + _EVENTS_PER_COMMAND]))
    elif not (before and before.over):
        # The guard on the record also vouches for the log that is read here.
        archive = compress_log(store.execute("LRANGE", log_key(game.id), 0, -1) + entries)
        write.commands += [("HSET", game_key(game.id), "log", archive), ("DEL", log_key(game.id))]
        _close(write, game, now)
    if before is None and not over and not game.tournament:
        write.commands.append(("SADD", f"gn:open:{game.creator}", game.id))
        write.schedule(queues.IDLE, game.id, game.last_active)
    if before is None or before.status == "waiting" or over or before.embargoed != game.embargoed:
        listing.update(write, before, game)
    for player in inbox.update(write, before, game):
        write.wake += [player, seat_topic(game.id, player)]
    _schedule(write, before, game, now)
    _count(write, before, game)
    return write


def deletion_write(stored: Stored) -> Write:
    """Removes an ended game. Its players' records and ratings stay as they are."""
    game = stored.game
    write = Write([(game_key(game.id), stored.rev)], [("DEL", game_key(game.id))]).unschedule(queues.RETENTION, game.id)
    write.commands.append(("HINCRBY", COUNTERS, f"games {game.ruleset} {game.status}", -1))
    listing.remove(write, game)
    inbox.remove(write, game)
    return write


def _count(write: Write, before: AnyGame | None, game: AnyGame) -> None:
    """The metrics of games are part of the commit, so they are exact."""
    if before is None or before.status != game.status:
        write.commands.append(("HINCRBY", COUNTERS, f"games {game.ruleset} {game.status}", 1))
        if before:
            write.commands.append(("HINCRBY", COUNTERS, f"games {game.ruleset} {before.status}", -1))
        if game.over and game.turn:
            write.commands.append(("HINCRBY", COUNTERS, f"turns {game.ruleset}", game.turn - 1))


def _close(write: Write, game: AnyGame, now: Now) -> None:
    write.commands.append(("SREM", f"gn:open:{game.creator}", game.id))
    write.unschedule(queues.IDLE, game.id)
    if not game.tournament:
        write.schedule(queues.RETENTION, game.id, now.wall)
    players.count_result(write, game)
    if game.tournament or (game.rated and game.result):
        write.schedule(queues.RESULTS, game.id, now.wall, ring=True)


def _schedule(write: Write, before: AnyGame | None, game: AnyGame, now: Now) -> None:
    if game.clock:
        if deadlines := [end for seat in game.to_move if (end := game.deadline(seat)) is not None]:
            write.schedule(queues.CLOCKS, game.id, min(deadlines))
        else:
            write.unschedule(queues.CLOCKS, game.id)
    queue, former = house_queue(game), before and house_queue(before)
    if former and former != queue:
        write.unschedule(former, game.id, owner_of(game))
    if queue and (before is None or (before.turn, before.to_move) != (game.turn, game.to_move)):
        write.schedule(queue, game.id, now.wall, owner_of(game), ring=True)


def owner_of(game: AnyGame) -> str:
    """On whose account the house bots of this game work."""
    return game.creator or game.tournament or ""


def house_queue(game: AnyGame) -> WorkQueue | None:
    """The lane in which the next house seat's move is made, if one is to move."""
    for seat in game.to_move:
        if house := game.seats[seat].house:
            if all(other.house for other in game.seats):
                return queues.EXHIBITIONS
            return queues.SEARCH if house in SLOW_BOTS else queues.BOTS
    return None
