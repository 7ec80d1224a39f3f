"""Ratings, their histories and the leaderboards.

A ruleset's ratings belong to an *edition*. When games are voided, a new edition is worked out beside the one that is
shown, and replaces it in one commit. Edition 0 has release 1's keys.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from msgspec import Struct, msgpack

from service.domain.ratings import RatedGame, Rating, rate
from service.store.codec import encode
from service.store.players import names_of
from service.store.store import Store
from service.store.write import Write


class Rated(Struct, frozen=True):
    name: str
    rating: Rating


class RatingChange(Struct, frozen=True, array_like=True):
    """One step of a player's history. Steps are numbered from 1, by `rating.games`."""

    game: str
    at: datetime
    rating: Rating
    logged: bool = False
    """False if release 1 rated the game, and so did not add it to the rating log."""


class Edition(Struct, frozen=True):
    ruleset: str
    number: int = 0
    voids_version: int = 0
    """The entry of `Voids.versions` for which it was worked out."""

    @property
    def _name(self) -> str:
        return f"{self.ruleset}@{self.number}" if self.number else self.ruleset

    @property
    def board_key(self) -> str:
        return f"gn:leaderboard:{self._name}"

    @property
    def unarchived_key(self) -> str:
        """The set of the players whose history has steps to move to the archive."""
        return f"gn:rating-unarchived:{self._name}"

    def rating_key(self, player: str) -> str:
        return f"gn:rating:{self._name}:{player}"

    def history_key(self, player: str) -> str:
        """The list of the player's latest steps. It always holds the last; earlier ones may be in the archive."""
        return f"{self.rating_key(player)}:history"


decode_rated = msgpack.Decoder(Rated).decode
decode_change = msgpack.Decoder(RatingChange).decode


def edition_key(ruleset: str) -> str:
    return f"gn:rating-edition:{ruleset}"


def load_edition(store: Store, ruleset: str) -> tuple[Edition, bytes]:
    """The edition that is shown, and a revision that changes whenever it is replaced or a game is rated."""
    rev, record = store.execute("HMGET", edition_key(ruleset), "rev", "record")
    return (msgpack.decode(record, type=Edition), rev) if record else (Edition(ruleset), b"")


def edition_write(edition: Edition, rev: bytes) -> Write:
    return Write().put(edition_key(edition.ruleset), rev, encode(edition))


def _load_rated(store: Store, edition: Edition, players: Sequence[str]) -> dict[str, Rated]:
    pipeline = store.redis.pipeline()
    for player in players:
        pipeline.hget(edition.rating_key(player), "record")
    return {player: decode_rated(record) for player, record in zip(players, pipeline.execute(), strict=True) if record}


def rating_write(store: Store, edition: Edition, games: Sequence[RatedGame]) -> Write:
    """Rate these games in order. The caller adds the guard that shows that nobody else has changed the edition."""
    names = {player: name for game in games for player, name in game.names.items()}
    known = _load_rated(store, edition, list(names))
    ratings = {player: known[player].rating if player in known else Rating() for player in names}
    steps: dict[str, list[bytes]] = defaultdict(list)
    for game in games:
        for player, rating in rate(game.sides, game.ranks, ratings).items():
            ratings[player] = rating
            steps[player].append(encode(RatingChange(game.id, game.ended_at, rating, logged=True)))
    write = Write()
    for player, rating in ratings.items():
        write.commands += [
            ("HSET", edition.rating_key(player), "record", encode(Rated(names[player], rating))),
            ("ZADD", edition.board_key, rating.ordinal, player),
            ("RPUSH", edition.history_key(player), *steps[player]),
            ("SADD", edition.unarchived_key, player),
        ]
    return write


def removal_write(store: Store, edition: Edition, limit: int) -> Write | None:
    """Removes up to `limit` players from an edition that is no longer shown. None if there are no more."""
    if not (players := [player.decode() for player in store.redis.zrange(edition.board_key, 0, limit - 1)]):
        return None
    write = Write(commands=[("ZREM", edition.board_key, *players), ("UNLINK", edition.unarchived_key)])
    for player in players:
        write.commands += [("UNLINK", edition.rating_key(player)), ("UNLINK", edition.history_key(player))]
    return write


def load_ratings(store: Store, player: str, rulesets: Iterable[str]) -> dict[str, tuple[int, Rated]]:
    """The player's place on each leaderboard that they are on, from 1, and their rating."""
    editions = [load_edition(store, ruleset)[0] for ruleset in rulesets]
    pipeline = store.redis.pipeline()
    for edition in editions:
        pipeline.zrevrank(edition.board_key, player).hget(edition.rating_key(player), "record")
    answers = pipeline.execute()
    rows = zip(editions, answers[::2], answers[1::2], strict=True)
    return {edition.ruleset: (place + 1, decode_rated(record)) for edition, place, record in rows if record}


def has_board(store: Store, edition: Edition) -> bool:
    return bool(store.redis.exists(edition.board_key))


def load_board(store: Store, ruleset: str, skip: int, limit: int) -> list[Rated]:
    edition, _ = load_edition(store, ruleset)
    players = [player.decode() for player in store.redis.zrevrange(edition.board_key, skip, skip + limit - 1)]
    names = names_of(store, players)  # a rating holds the name that its player had in their last game
    return [
        Rated(names.get(id, rated.name), rated.rating) for id, rated in _load_rated(store, edition, players).items()
    ]


def load_history(
    store: Store, edition: Edition, player: str, before: int | None, limit: int
) -> tuple[list[RatingChange], range]:
    """The last `limit` steps before the step `before`: those that are here, and the numbers of the archived rest."""
    key = edition.history_key(player)
    while True:
        oldest, length = store.redis.pipeline().lindex(key, 0).llen(key).execute()
        if oldest is None:
            return [], range(0)
        first = decode_change(oldest).rating.games
        end = first + length if before is None else min(first + length, before)
        start = max(1, end - limit)
        archived = range(start, min(end, first))
        if end <= first:
            return [], archived
        pipeline = store.redis.pipeline().lindex(key, 0).lrange(key, max(0, start - first), end - first - 1)
        still_oldest, records = pipeline.execute()
        if still_oldest == oldest:  # otherwise steps were archived between the two reads, and the indexes moved
            return list(map(decode_change, records)), archived


def load_unarchived(store: Store, edition: Edition, limit: int) -> tuple[dict[str, list[bytes]], Write]:
    """About `limit` steps to archive, by player, and the write that then drops them here."""
    steps, write = {}, Write()
    for member in store.redis.srandmember(edition.unarchived_key, limit):
        player = member.decode()
        steps[player] = store.redis.lrange(edition.history_key(player), 0, limit)[:-1]
        write.commands.append(("LTRIM", edition.history_key(player), len(steps[player]), -1))
        if (limit := limit - len(steps[player])) <= 0:
            break
        write.commands.append(("SREM", edition.unarchived_key, player))
    return steps, write
