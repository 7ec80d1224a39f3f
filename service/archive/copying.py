"""Reading and replacing all that an archive holds, whatever its tables are."""

from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import Connection, delete, literal, select, update

from service.archive.tables import identity, metadata

TABLES = {str(table.name): table for table in metadata.sorted_tables if table is not identity}
"""An archive's identity is never copied: a restored store takes on that of the archive that it is restored with."""
_ROWS_PER_FETCH = 50
_ROWS_PER_INSERT = 2000
_BYTES_PER_INSERT = 10_000_000


def all_rows(connection: Connection) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row with its table's name. Only a few are in memory at a time."""
    for name, table in TABLES.items():
        columns = [str(column.name) for column in table.c]
        for row in connection.execute(select(table).execution_options(yield_per=_ROWS_PER_FETCH)):
            yield name, dict(zip(columns, row, strict=True))


def is_empty(connection: Connection) -> bool:
    return not any(connection.scalar(select(literal(1)).select_from(table).limit(1)) for table in TABLES.values())


def empty(connection: Connection) -> str:
    """Delete every row, and mark the archive as some store's. Gives its id, for that store to record."""
    for table in reversed(TABLES.values()):
        connection.execute(delete(table))
    connection.execute(update(identity).values(adopted=True))
    id: str = connection.execute(select(identity.c.id)).scalar_one()
    return id


def insert(connection: Connection, table: str, rows: list[dict[str, Any]]) -> None:
    connection.execute(TABLES[table].insert(), rows)


def in_batches(rows: Iterable[dict[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    """Batches for `insert`. They are limited in bytes too, since one row may hold megabytes."""
    batch: list[dict[str, Any]] = []
    size = 0
    for row in rows:
        batch.append(row)
        size += sum(len(value) for value in row.values() if isinstance(value, bytes))
        if len(batch) == _ROWS_PER_INSERT or size > _BYTES_PER_INSERT:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
