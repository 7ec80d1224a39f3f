"""The write that keeps a game and everything that points to it in step."""

from collections.abc import Sequence

from gamenight.kit.schema import Event
from service.archive.database import Archive
from service.domain.bots import SLOW_BOTS
from service.domain.game import AnyGame, Now
from service.domain.notices import game_notices
from service.store import archived_games, inbox, listing, open_tables, players, queues
from service.store.codec import compress_log, encode, encode_game
from service.store.counters import COUNTERS
from service.store.games import Stored, game_key, log_key, seat_topic
from service.store.hosting import logs as bot_logs
from service.store.hosting import turns as hosted_turns
from service.store.notices import notice_write
from service.store.queues import WorkQueue
from service.store.store import Store
from service.store.write import Write

_EVENTS_PER_COMMAND = 1000


def game_write(store: Store, stored: Stored | None, game: AnyGame, events: Sequence[Event], now: Now) -> Write:
    """The write that turns `stored` (None for a new game) into `game`, to whose log `events` are added."""
    before, over = stored.game if stored else None, game.over
    if stored and store.archive and not stored.rev:
        return _unarchiving_write(store.archive, stored, game, now)
    write = Write(wake=[game.id]).put(game_key(game.id), stored.rev if stored else "", encode_game(game))
    entries = list(map(encode, events))
    if not over:
        for start in range(0, len(entries), _EVENTS_PER_COMMAND):
            write.commands.append(("RPUSH", log_key(game.id), *entries[start : start + _EVENTS_PER_COMMAND]))
    elif not (before and before.over):
        # Reading the log apart from the record is safe: if it changes, so does the record, and the guard fails.
        whole_log = compress_log(store.execute("LRANGE", log_key(game.id), 0, -1) + entries)
        write.commands += [("HSET", game_key(game.id), "log", whole_log), ("DEL", log_key(game.id))]
        _close(write, game, now)
        if any(seat.hosted or seat.log_bytes or seat.faults for seat in game.seats):
            write.add(bot_logs.archiving_write(store, game.id, now))
    if before is None and not over and not game.tournament:
        if game.creator:
            write.commands.append(("SADD", f"gn:open:{game.creator}", game.id))
        write.schedule(queues.IDLE, game.id, game.last_active)
    if before is None or before.status == "waiting" or over or before.embargoed != game.embargoed:
        listing.update(write, before, game)
        open_tables.update(write, before, game)
        for player, notice in game_notices(before, game, now):
            write.add(notice_write(player, notice))
    for player in inbox.update(write, before, game):
        write.wake += [player, seat_topic(game.id, player)]
    _schedule(write, before, game, now)
    if any(seat.hosted for seat in game.seats):
        hosted_turns.update(write, before, game, now)
    _count(write, before, game)
    if over and store.archive and not game.embargoed:
        write.schedule(queues.ARCHIVE, game.id, now.wall)
    return write


def _unarchiving_write(archive: Archive, stored: Stored, game: AnyGame, now: Now) -> Write:
    """An archived game that is changed goes back to Redis, and is then archived again."""
    if game is stored.game:
        return Write()
    record, whole_log = archived_games.as_in_redis(archive, game)
    write = Write(wake=[game.id]).put(game_key(game.id), "", record)
    write.commands.append(("HSET", game_key(game.id), "log", whole_log))
    return write.schedule(queues.ARCHIVE, game.id, now.wall)


def removal_write(stored: Stored) -> Write:
    """Takes an ended game out of Redis, with all that points to it, to archive or to delete it."""
    game = stored.game
    write = Write([(game_key(game.id), stored.rev)], [("DEL", game_key(game.id))])
    listing.remove(write, game)
    inbox.remove(write, game)
    return write.unschedule(queues.RETENTION, game.id).unschedule(queues.ARCHIVE, game.id)


def uncount_write(game: AnyGame) -> Write:
    """Takes a deleted game out of the metrics."""
    return Write(commands=[("HINCRBY", COUNTERS, f"games {game.ruleset} {game.status}", -1)])


def _count(write: Write, before: AnyGame | None, game: AnyGame) -> None:
    """Update the metrics of games. They are part of the commit, so they are exact."""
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
    if game.audience is None:
        players.count_result(write, game)
    if game.tournament or (game.counts and game.result):
        write.schedule(queues.RESULTS, game.id, now.wall, notify=True)
    if game.ladder:
        write.schedule(queues.LADDER_RESULTS, game.id, now.wall, notify=True)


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
        write.schedule(queue, game.id, now.wall, owner_of(game), notify=True)


def owner_of(game: AnyGame) -> str:
    """Whose turn in the workers' queues the house bots of this game use."""
    return game.creator or game.tournament or game.ladder or ""


def house_queue(game: AnyGame) -> WorkQueue | None:
    """The queue in which the next house seat's move is made, if one is to move."""
    for seat in game.to_move:
        if house := game.seats[seat].house:
            if game.ladder:
                return queues.EXHIBITIONS if house in SLOW_BOTS else queues.LADDER_BOTS
            if game.ladder or all(other.house for other in game.seats):
                return queues.EXHIBITIONS
            return queues.SEARCH if house in SLOW_BOTS else queues.BOTS
    return None


def quick_house_turn_is_due(game: AnyGame) -> bool:
    """Whether the next house seat to move has a bot that answers at once."""
    house = next(filter(None, (game.seats[seat].house for seat in game.to_move)), None)
    return house is not None and house not in SLOW_BOTS
