"""Putting the games that release 1 rated into the rating log, in bounded steps.

Release 1 kept only each player's history. So the import lists the players, gathers their steps by game, and then puts
those games in front of the log, the latest first. New games are rated meanwhile.
"""

from msgspec import Struct, msgpack
from msgspec.structs import replace

from service.domain.rating_inference import infer_result
from service.domain.ratings import RatedGame, Rating
from service.store.codec import encode
from service.store.games import NO_LOG, load_readable_games
from service.store.rating_log import Progress, log_key
from service.store.ratings import Edition, RatingChange, decode_change, decode_rated
from service.store.store import Store
from service.store.write import Write

STEPS_AT_A_TIME = 500
GAMES_AT_A_TIME = 50


class _Part(Struct, array_like=True):
    """One player's part in a game."""

    name: str
    before: Rating
    change: RatingChange


def _key(ruleset: str, part: str) -> str:
    """`players` holds how far each history has been read, `games` the ids by time, and `game:ID` a game's parts."""
    return f"gn:rating-import:{ruleset}:{part}"


def import_step(store: Store, progress: Progress) -> tuple[Progress, Write]:
    ruleset = progress.ruleset
    if progress.importing == "players":
        copy = ("ZUNIONSTORE", _key(ruleset, "players"), 1, Edition(ruleset).board_key, "WEIGHTS", 0)
        return replace(progress, importing="histories"), Write(commands=[copy])
    if progress.importing == "histories":
        write = _gather_steps(store, Edition(ruleset))
        return progress if write.commands else replace(progress, importing="games"), write
    ids = [id.decode() for id in store.redis.zrevrange(_key(ruleset, "games"), 0, GAMES_AT_A_TIME - 1)]
    if not ids:
        return replace(progress, importing="done"), Write()
    _, found = load_readable_games(store, dict.fromkeys(ids, NO_LOG))
    write = Write(commands=[("ZREM", _key(ruleset, "games"), *ids)])
    for id in ids:
        game = found[id].game if id in found else None
        if game and game.has_rules:
            entry = RatedGame.of(game)
        else:
            entry = _infer_game(store, ruleset, id, game.tournament if game else None)
        write.commands += [("LPUSH", log_key(ruleset), encode(entry)), ("DEL", _key(ruleset, f"game:{id}"))]
    first = progress.first - len(ids)
    return replace(progress, first=first, first_here=first), write


def _gather_steps(store: Store, edition: Edition) -> Write:
    ruleset, write = edition.ruleset, Write()
    players = _key(ruleset, "players")
    for member, score in store.redis.zrange(players, 0, 99, withscores=True):
        player, done = member.decode(), int(score)
        name = decode_rated(store.redis.hget(edition.rating_key(player), "record")).name
        records = store.redis.lrange(edition.history_key(player), max(0, done - 1), done + STEPS_AT_A_TIME - 1)
        changes = list(map(decode_change, records))
        before = changes.pop(0).rating if done else Rating()
        old = [change for change in changes if not change.logged]
        for change in old:
            write.commands += [
                ("HSET", _key(ruleset, f"game:{change.game}"), player, encode(_Part(name, before, change))),
                ("ZADD", _key(ruleset, "games"), change.at.timestamp(), change.game),
            ]
            before = change.rating
        write.commands.append(("SADD", edition.unarchived_key, player))
        has_more = len(old) == STEPS_AT_A_TIME
        write.commands.append(("ZADD", players, done + len(old), player) if has_more else ("ZREM", players, player))
        if len(write.commands) >= 2 * STEPS_AT_A_TIME:
            break
    return write


def _infer_game(store: Store, ruleset: str, id: str, tournament: str | None) -> RatedGame:
    """The log entry of a game that has been deleted, or whose rules are no longer installed."""
    records = store.redis.hgetall(_key(ruleset, f"game:{id}"))
    parts = {player.decode(): msgpack.decode(record, type=_Part) for player, record in records.items()}
    before = {player: part.before for player, part in parts.items()}
    sides, ranks = infer_result(before, {player: part.change.rating for player, part in parts.items()})
    at = next(iter(parts.values())).change.at
    return RatedGame(id, at, at, tournament, sides, ranks, {player: part.name for player, part in parts.items()})
