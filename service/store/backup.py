"""Backing up the store and the archive to one file, and filling them from it."""

import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, nullcontext
from itertools import groupby, islice
from pathlib import Path
from typing import Any, TypeVar

from rq import Worker
from rq.command import PUBSUB_CHANNEL_TEMPLATE

from service.archive import copying
from service.archive.database import REVISION, Archive
from service.store.backup_file import FILL, Header, Key, Row, read, writing
from service.store.connection import StoreError
from service.store.format import FORMAT
from service.store.ids import new_epoch
from service.store.snapshot import Snapshot
from service.store.store import META, Store

T = TypeVar("T")

_KEYS_AT_A_TIME = 200
_WORDS_PER_COMMAND = 2000


def back_up(store: Store, archive: Archive | None, path: Path) -> None:
    """Write both as they were at one moment, while games go on."""
    with writing(path) as write, Snapshot(store) as snapshot, ExitStack() as stack:
        write(Header(FORMAT, store.now().date, archive.revision() if archive else None))
        for keys in (snapshot.first_pass(), snapshot.catch_up()):
            for key in keys:
                write(key)
        # Nothing may reach the archive between the store's moment and its own, or it would be ahead of the store.
        with archive.holding_writers() if archive else nullcontext():
            for key in (*snapshot.catch_up(), *snapshot.finish()):
                write(key)
            connection = stack.enter_context(archive.snapshot()) if archive else None
        write(None)
        if connection:
            for table, values in copying.all_rows(connection):
                write(Row(table, values))
            write(None)


def restore(store: Store, archive: Archive | None, path: Path, *, replace: bool = False) -> None:
    """Fill a store and an archive that no service is using. Nothing is touched until the whole file has been read."""
    _check_file(path, archive)
    if archive:
        archive.upgrade()
    if not replace and next(store.redis.scan_iter("gn:player:*", 1000), None):
        raise StoreError("The store already holds players. Back it up, then give --replace to overwrite it.")
    if not replace and archive and not archive.read(copying.is_empty):
        raise StoreError(f"The archive at {archive.name} is not empty. Give --replace to overwrite it.")
    if _has_workers(store) or _has_api(store):
        raise StoreError("The service is running on this store. Stop the API and the workers first.")

    store.redis.hset(META, "restoring", 1)
    for names in _batches(store.redis.scan_iter("gn:*", 1000), _KEYS_AT_A_TIME):
        if others := [name for name in names if name != META.encode()]:
            store.redis.unlink(*others)
    archive_id = archive.write(copying.empty) if archive else None
    meta: dict[bytes, Any] = {}
    for kind, group in groupby(read(path), type):
        records: Any = group
        if kind is Key:
            meta = _fill_store(store, records)
        elif kind is Row and archive:
            _fill_archive(archive, records)
    _finish(store, meta, archive_id)


def _check_file(path: Path, archive: Archive | None) -> None:
    for record in read(path):
        if isinstance(record, Header) and record.archive:
            if archive is None:
                raise StoreError(f"{path} includes an archive. Give --archive-url, to say where that should go.")
            if record.archive > REVISION:
                raise StoreError(f"{path} was written by a newer Gamenight. Upgrade this one.")
        elif isinstance(record, Row) and record.table not in copying.TABLES:
            raise StoreError(f"{path} holds the table {record.table!r}, which is not one of Gamenight's.")


def _fill_store(store: Store, keys: Iterable[Key]) -> dict[bytes, Any]:
    """Write every key but `META`, whose fields it gives."""
    meta: list[bytes] = []
    for batch in _batches(keys, _KEYS_AT_A_TIME):
        pipeline = store.redis.pipeline(transaction=False)
        for key in batch:
            if key.name == META.encode():
                meta = key.content
            else:
                _put(pipeline, key)
        pipeline.execute()
    return dict(zip(meta[::2], meta[1::2], strict=True))


def _put(pipeline: Any, key: Key) -> None:
    if key.type == "command":
        pipeline.execute_command(key.content[0].decode(), key.name, *key.content[1:])
        return
    pipeline.delete(key.name)
    for part in _batches(key.content, _WORDS_PER_COMMAND):
        pipeline.execute_command(FILL[key.type], key.name, *(part[::-1] if key.type == "zset" else part))
    if key.expires_at > 0:
        pipeline.pexpireat(key.name, key.expires_at)


def _fill_archive(archive: Archive, rows: Iterable[Row]) -> None:
    for table, its_rows in groupby(rows, lambda row: row.table):
        for batch in copying.in_batches(row.values for row in its_rows):
            archive.write(copying.insert, table, batch)


def _finish(store: Store, meta: dict[bytes, Any], archive_id: str | None) -> None:
    """Replace `META`, which clears the mark of an unfinished restore. The new epoch makes earlier cursors resync."""
    meta.pop(b"run", None)
    meta[b"epoch"] = new_epoch()
    if archive_id:
        meta[b"archive"] = archive_id
    store.redis.pipeline().delete(META).hset(META, mapping=meta).execute()


def _batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def _has_api(store: Store) -> bool:
    """Whether the API's heartbeat is still advancing."""
    beat = store.redis.hget(META, "beat")
    if not beat or store.now().wall - int(beat) >= 5000:
        return False
    time.sleep(1.5)
    return bool(store.redis.hget(META, "beat") != beat)


def _has_workers(store: Store) -> bool:
    """Whether a worker is running. It would drop the due work of games that have not been restored yet.

    A killed worker stays in RQ's list for a while, so ask whether any is still subscribed to its channel.
    """
    names = [
        key.decode().removeprefix(Worker.redis_worker_namespace_prefix)
        for key in store.redis.smembers(Worker.redis_workers_keys)
    ]
    return any(count for _, count in store.redis.pubsub_numsub(*(PUBSUB_CHANNEL_TEMPLATE % name for name in names)))
