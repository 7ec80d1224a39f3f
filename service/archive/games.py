"""The queries on ended games. A game's contents are opaque here: `service/store/packing.py` packs them."""

import hashlib
from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, Select, bindparam, delete, func, select, union_all

from service.archive.database import upsert
from service.archive.tables import dictionaries, endings, games, listings


class GameRow(Struct, frozen=True):
    id: str
    dictionary: str
    record: bytes
    log: bytes = b""
    """Empty unless it was asked for."""
    retained_from: int | None = None


class Ending(Struct, frozen=True):
    """That a game has ended, as an entry of one player's `/v1/turns`."""

    player: str
    number: int
    game: str
    seat: int


class ArchivedGame(Struct, frozen=True):
    """All that the archive holds of one game."""

    row: GameRow
    lists: set[str]
    endings: list[Ending]


def _list_number(name: str) -> int:
    """A list is stored as 64 bits of its name's hash, which take a fifth of the space. Readers check each game."""
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), "big", signed=True)


def _listing_rows(archived: Sequence[ArchivedGame]) -> list[dict[str, Any]]:
    return [{"list": _list_number(name), "game": game.row.id} for game in archived for name in game.lists]


def _ending_rows(archived: Sequence[ArchivedGame]) -> list[dict[str, Any]]:
    return [asdict(ending) for game in archived for ending in game.endings]


def save(connection: Connection, archived: Sequence[ArchivedGame]) -> None:
    upsert(connection, games, [asdict(game.row) for game in archived])
    upsert(connection, listings, _listing_rows(archived))
    upsert(connection, endings, _ending_rows(archived))


def remove(connection: Connection, archived: Sequence[ArchivedGame]) -> None:
    ids = [{"id": game.row.id} for game in archived]
    for table, rows in ((games, ids), (listings, _listing_rows(archived)), (endings, _ending_rows(archived))):
        if rows:
            connection.execute(delete(table).where(*(key == bindparam(key.name) for key in table.primary_key)), rows)


_RECORDS = select(games.c.id, games.c.dictionary, games.c.record).where(games.c.id.in_(bindparam("ids")))
_RECORDS_AND_LOGS = _RECORDS.add_columns(games.c.log)


def load(connection: Connection, ids: Sequence[str], *, with_logs: bool) -> list[GameRow]:
    storable = [id for id in ids if id.isascii() and id.isalnum()]  # PostgreSQL would refuse a NUL from a URL
    found = connection.execute(_RECORDS_AND_LOGS if with_logs else _RECORDS, {"ids": storable})
    return [GameRow(*row) for row in found.all()]


@cache
def _newest_query(list_count: int) -> Select[Any]:
    """The top of each list is read from the primary key, so the cost does not grow with the lists' lengths."""
    game, count = listings.c.game, bindparam("count", type_=listings.c.list.type)
    in_range = (game >= bindparam("first"), game < bindparam("before"))
    tops = [
        select(game).where(listings.c.list == bindparam(f"list_{n}"), *in_range).order_by(game.desc()).limit(count)
        for n in range(list_count)
    ]
    merged = union_all(*(select(top.subquery()) for top in tops)).subquery()
    return select(merged.c.game).order_by(merged.c.game.desc()).limit(count)


def newest(connection: Connection, lists: Sequence[str], first: str, before: str, count: int) -> list[str]:
    """The highest ids in any of these lists, from `first` up to but not including `before`."""
    values = {f"list_{n}": _list_number(name) for n, name in enumerate(lists)}
    query = _newest_query(len(lists))
    return list(connection.scalars(query, {**values, "first": first, "before": before, "count": count}).all())


def endings_of(connection: Connection, player: str, after: int, up_to: int, count: int) -> list[Ending]:
    query = select(endings).where(endings.c.player == player, endings.c.number > after, endings.c.number <= up_to)
    return [Ending(*row) for row in connection.execute(query.order_by(endings.c.number).limit(count))]


def retained_from_before(connection: Connection, time: int, count: int) -> list[str]:
    """The ids of the oldest games whose retention period began before this time."""
    query = select(games.c.id).where(games.c.retained_from <= time).order_by(games.c.retained_from)
    return list(connection.scalars(query.limit(count)))


def earliest_retained_from(connection: Connection) -> int | None:
    time: int | None = connection.scalar(select(func.min(games.c.retained_from)))
    return time


def load_dictionary(connection: Connection, name: str) -> bytes | None:
    content: bytes | None = connection.scalar(select(dictionaries.c.content).where(dictionaries.c.name == name))
    return content


def add_dictionary(connection: Connection, name: str, content: bytes) -> None:
    """Keep any that is there already, since games have been compressed with it."""
    if load_dictionary(connection, name) is None:
        connection.execute(dictionaries.insert(), {"name": name, "content": content})
