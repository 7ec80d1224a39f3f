"""Finding tournaments, and reading their heads."""

import logging
from collections.abc import Iterable, Iterator, Sequence

from msgspec import DecodeError, Struct, msgpack

from service.domain.tournaments.model import Tournament
from service.store.store import Store
from service.store.tournaments import keys
from service.store.tournaments.keys import key

_HEADS_AT_A_TIME = 10

log = logging.getLogger(__name__)

decode_head = msgpack.Decoder(Tournament).decode


class StoredTournament(Struct, frozen=True):
    """A tournament's head at one revision, and what is kept beside it."""

    tournament: Tournament
    rev: bytes
    entrants: int
    """How many it has had, of whatever status."""
    indexed: bool
    standings_version: int


def load_head(store: Store, id: str, field: str = "record") -> StoredTournament | None:
    """With `keys.DELETED` as the `field`, this finds a tournament that is being deleted instead."""
    pipeline = store.redis.pipeline().hmget(key(id), field, "rev", keys.INDEXED, keys.STANDINGS_VERSION)
    (record, rev, indexed, standings_version), entrants = pipeline.hlen(key(id, "entrants")).execute()
    if not record:
        return None
    return StoredTournament(decode_head(record), rev, entrants, bool(indexed), int(standings_version or 0))


def each_head(store: Store, ids: Sequence[str]) -> Iterator[tuple[Tournament, int]]:
    """Those of these tournaments that can be read, each with its size in bytes. They are fetched a few at a time."""
    for start in range(0, len(ids), _HEADS_AT_A_TIME):
        batch, pipeline = ids[start : start + _HEADS_AT_A_TIME], store.redis.pipeline()
        for id in batch:
            pipeline.hget(key(id), "record")
        for id, record in zip(batch, pipeline.execute(), strict=True):
            try:
                if record:
                    yield decode_head(record), len(record)
            except DecodeError as error:
                log.error("Tournament %s cannot be read, and is left out of a list: %s", id, error)


def newest(store: Store, scopes: Iterable[str], before: str | None, count: int) -> list[str]:
    """The ids of the newest tournaments that are older than `before`. `keys.list_key` says what a scope is."""
    pipeline = store.redis.pipeline()
    for scope in scopes:
        pipeline.zrevrangebylex(keys.list_key(scope), f"({before}" if before else "+", "-", 0, count)
    return [id.decode() for id in sorted({id for ids in pipeline.execute() for id in ids}, reverse=True)[:count]]


def count_open_tournaments(store: Store, organiser: str) -> int:
    return int(store.redis.scard(keys.unfinished_key(organiser)))
