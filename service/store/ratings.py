"""Ratings, their histories and the leaderboards."""

import hashlib
from collections.abc import Iterable, Mapping
from datetime import datetime

from msgspec import Struct, msgpack

from service.domain.game import AnyGame
from service.domain.ratings import Rating
from service.store.codec import encode
from service.store.games import game_key
from service.store.store import Store
from service.store.write import Write

_TALLY_SECONDS = 7 * 86_400


class Rated(Struct, frozen=True):
    name: str
    rating: Rating


class RatingChange(Struct, frozen=True, array_like=True):
    game: str
    at: datetime
    rating: Rating


class Before(Struct, frozen=True):
    """All that rating a game depends on, as of one moment."""

    ratings: dict[str, Rating]
    revs: dict[str, bytes]
    done: bool
    today: int
    """Games that have counted on this game's day between the same players, outside tournaments."""


_rated = msgpack.Decoder(Rated).decode


def _key(ruleset: str, player: str) -> str:
    return f"gn:rating:{ruleset}:{player}"


def _board(ruleset: str) -> str:
    return f"gn:leaderboard:{ruleset}"


def _players(game: AnyGame) -> dict[str, str]:
    return {seat.player: seat.name or "" for seat in game.seats if seat.player}


def _tally(game: AnyGame) -> str:
    company = hashlib.sha256(" ".join(sorted(_players(game))).encode()).hexdigest()[:32]
    return f"gn:rated-today:{game.ruleset}:{game.ended_at:%F}:{company}"


def load_before(store: Store, game: AnyGame) -> Before:
    pipeline = store.redis.pipeline().hexists(game_key(game.id), "rated").get(_tally(game))
    for player in _players(game):
        pipeline.hmget(_key(game.ruleset, player), "rev", "record")
    done, today, *rows = pipeline.execute()
    found = dict(zip(_players(game), rows, strict=True))
    ratings = {player: _rated(record).rating if record else Rating() for player, (_, record) in found.items()}
    return Before(ratings, {player: rev or b"" for player, (rev, _) in found.items()}, bool(done), int(today or 0))


def rating_write(game: AnyGame, before: Before, after: Mapping[str, Rating]) -> Write:
    """Whoever rated this game first changed these same ratings, so their guards also make it count only once."""
    assert game.ended_at
    write = Write(commands=[("HSET", game_key(game.id), "rated", 1)])
    for player, name in _players(game).items():
        key, rating = _key(game.ruleset, player), after[player]
        write.put(key, before.revs[player], encode(Rated(name, rating)))
        write.commands.append(("ZADD", _board(game.ruleset), rating.ordinal, player))
        write.commands.append(("RPUSH", f"{key}:history", encode(RatingChange(game.id, game.ended_at, rating))))
    if not game.tournament:
        write.commands += [("INCR", _tally(game)), ("EXPIRE", _tally(game), _TALLY_SECONDS)]
    return write


def load_ratings(store: Store, player: str, rulesets: Iterable[str]) -> dict[str, tuple[int, Rated]]:
    """The player's place on each leaderboard that they are on, from 1, and their rating."""
    pipeline, rulesets = store.redis.pipeline(), list(rulesets)
    for ruleset in rulesets:
        pipeline.zrevrank(_board(ruleset), player).hget(_key(ruleset, player), "record")
    answers = pipeline.execute()
    rows = zip(rulesets, answers[::2], answers[1::2], strict=True)
    return {ruleset: (place + 1, _rated(record)) for ruleset, place, record in rows if record}


def load_board(store: Store, ruleset: str, skip: int, limit: int) -> list[Rated]:
    pipeline = store.redis.pipeline()
    for player in store.redis.zrevrange(_board(ruleset), skip, skip + limit - 1):
        pipeline.hget(_key(ruleset, player.decode()), "record")
    return list(map(_rated, pipeline.execute()))


def load_history(store: Store, ruleset: str, player: str, before: int | None, limit: int) -> list[RatingChange]:
    """Newest first, from the step before the `before`th, or from the last."""
    if before is not None and before <= 1:
        return []
    start, end = (-limit, -1) if before is None else (max(0, before - 1 - limit), before - 2)
    records = store.redis.lrange(f"{_key(ruleset, player)}:history", start, end)
    return [msgpack.decode(record, type=RatingChange) for record in reversed(records)]
