"""The matches, events and standings of ended tournaments. Each is a numbered record in one part of a tournament."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, delete, select, tuple_

from service.archive.database import upsert
from service.archive.tables import tournament_records as records

Record = tuple[str, int, bytes]
"""A part, a number in that part, and the bytes as Redis held them."""


def put(connection: Connection, tournament: str, new: Iterable[Record]) -> None:
    rows = [{"tournament": tournament, "part": part, "number": number, "record": data} for part, number, data in new]
    upsert(connection, records, rows)


def replace_part(connection: Connection, tournament: str, part: str, new: Sequence[bytes]) -> None:
    """Store these as the whole of a part, numbered from 1."""
    connection.execute(delete(records).where(records.c.tournament == tournament, records.c.part == part))
    put(connection, tournament, ((part, number, data) for number, data in enumerate(new, 1)))


def read_after(connection: Connection, tournament: str, part: str, after: int, limit: int) -> dict[int, bytes]:
    """The first records of a part that are numbered above `after`, in order."""
    query = (
        select(records.c.number, records.c.record)
        .where(records.c.tournament == tournament, records.c.part == part, records.c.number > after)
        .order_by(records.c.number)
        .limit(limit)
    )
    return {row.number: row.record for row in connection.execute(query)}


def read_these(connection: Connection, tournament: str, part: str, numbers: Sequence[int]) -> dict[int, bytes]:
    query = select(records.c.number, records.c.record).where(
        records.c.tournament == tournament, records.c.part == part, records.c.number.in_(numbers)
    )
    return {row.number: row.record for row in connection.execute(query)}


def delete_some(connection: Connection, tournament: str, limit: int) -> int:
    """Delete up to `limit` of a tournament's records, and return how many there were."""
    key = (records.c.tournament, records.c.part, records.c.number)
    some = select(*key).where(records.c.tournament == tournament).limit(limit)
    return connection.execute(delete(records).where(tuple_(*key).in_(some))).rowcount
