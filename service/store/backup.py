"""All data as one file, which any version of Redis or Valkey can be filled from.

The file is gzip. It holds `MAGIC`, then records of MessagePack, each behind its length in four big-endian bytes: a
`Header`, any number of `Key`s, and an empty record. A later `Key` replaces an earlier one of the same name.

Games go on while the keys are copied. Meanwhile the commit script notes each key that it changes, and those are copied
again, the last of them in one step of the store. So the file shows the store as it was at that one moment.
"""

import gzip
import os
import secrets
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from msgspec import DecodeError, Struct, msgpack
from rq import Worker
from rq.command import PUBSUB_CHANNEL_TEMPLATE

from service.store.connection import StoreError
from service.store.format import FORMAT
from service.store.ids import new_epoch
from service.store.store import META, Store

T = TypeVar("T")

MAGIC = b"gamenight backup\n"
_LOCK, _CHANGED = "gn:backup:lock", "gn:backup:changed"
_LOCK_SECONDS = 30
_TRANSIENT = (b"gn:backup:", b"gn:bell:", b"gn:signups:", b"gn:processes")
_BATCH = 200
_CATCH_UP_ROUNDS = 5
_FILL = {"hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD", "string": "SET"}


class Header(Struct):
    format: int
    made_at: datetime


class Key(Struct, array_like=True):
    name: bytes
    type: str
    """A Redis type, or "none" for a key that has been deleted."""
    expires_at: int
    """In milliseconds since 1970, or negative for never."""
    content: list[bytes]
    """Fields and values, members and scores, or just items."""


def _batches(items: Iterable[T], size: int = _BATCH) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def _keys(rows: Sequence[Any]) -> Iterator[Key]:
    return (Key(name, kind.decode(), expiry, content) for name, kind, expiry, content in rows)


def _snapshot(store: Store) -> Iterator[Key]:
    redis, id = store.redis, secrets.token_hex(8)
    if not redis.set(_LOCK, id, nx=True, ex=_LOCK_SECONDS):
        raise StoreError(f"Another backup is running. If it was killed, try again in {_LOCK_SECONDS} seconds.")

    def copy(names: Iterable[bytes]) -> Iterator[Key]:
        for batch in _batches(name for name in names if not name.startswith(_TRANSIENT)):
            redis.expire(_LOCK, _LOCK_SECONDS)
            yield from _keys(store.run_script("dump", "keys", *batch))

    try:
        redis.delete(_CHANGED)
        yield from copy(redis.scan_iter("gn:*", 1000))
        for _ in range(_CATCH_UP_ROUNDS):
            if (behind := redis.scard(_CHANGED)) > _BATCH:
                yield from copy(redis.spop(_CHANGED, behind))
        if (last := store.run_script("dump", "last", id)) is None:
            raise StoreError("The store was restarted, or too slow, during the backup. Try again.")
        yield from _keys(last)
    finally:
        if redis.get(_LOCK) == id.encode():
            redis.delete(_LOCK, _CHANGED)


def back_up(store: Store, path: Path) -> None:
    """Write the file, for this user only. A backup that fails leaves an earlier one at `path` as it was."""
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as raw:
            with gzip.GzipFile("", "wb", 6, raw) as file:

                def write(record: bytes) -> None:
                    file.write(len(record).to_bytes(4, "big") + record)

                file.write(MAGIC)
                write(msgpack.encode(Header(FORMAT, store.now().date)))
                for key in _snapshot(store):
                    write(msgpack.encode(key))
                write(b"")
            raw.flush()
            os.fsync(raw.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def read(path: Path) -> Iterator[Key]:
    """The file's keys, in order. Raises `StoreError` if it is not a whole backup that we can read."""
    try:
        with gzip.open(path) as file:

            def record() -> bytes:
                length = file.read(4)
                if len(length) < 4:
                    raise EOFError("it ends too early")
                return file.read(int.from_bytes(length, "big"))

            if file.read(len(MAGIC)) != MAGIC:
                raise StoreError(f"{path} is not a Gamenight backup.")
            if (format := msgpack.decode(record(), type=Header).format) > FORMAT:
                raise StoreError(f"{path} has format {format}, and this Gamenight reads up to {FORMAT}. Upgrade it.")
            while entry := record():
                key = msgpack.decode(entry, type=Key)
                if not key.name.startswith(b"gn:") or key.type not in (*_FILL, "none"):
                    raise StoreError(f"{path} holds {key.name!r}, which is not a key of Gamenight's.")
                yield key
            file.read()  # only at the very end does gzip compare its checksum
    except (gzip.BadGzipFile, EOFError, zlib.error, DecodeError) as error:
        raise StoreError(f"{path} is damaged or is not a Gamenight backup: {error}.") from None


def restore(store: Store, path: Path, *, replace: bool = False) -> None:
    """Fill a store that no service is using. Nothing is touched until the whole file has been read and found sound."""
    redis = store.redis
    for _ in read(path):
        pass
    if not replace and next(redis.scan_iter("gn:player:*", 1000), None):
        raise StoreError("The store already holds players. Back it up, then give --replace to overwrite it.")
    if _has_workers(store) or _has_api(store):
        raise StoreError("The service is running on this store. Stop the API and the workers first.")
    redis.hset(META, "restoring", 1)
    for names in _batches(name for name in redis.scan_iter("gn:*", 1000) if name != META.encode()):
        redis.delete(*names)
    meta: list[bytes] = []
    for batch in _batches(read(path)):
        pipeline = redis.pipeline(transaction=False)
        for key in batch:
            if key.name == META.encode():
                meta = key.content
            else:
                _put(pipeline, key)
        pipeline.execute()
    # The mark goes last. Cursors from before are void, and the time since the backup's last heartbeat is an outage.
    done = redis.pipeline().delete(META).execute_command("HSET", META, *meta, "epoch", new_epoch())
    done.hdel(META, "run").execute()


def _has_api(store: Store) -> bool:
    beat = store.redis.hget(META, "beat")
    if not beat or store.now().wall - int(beat) >= 5000:
        return False
    time.sleep(1.5)
    return bool(store.redis.hget(META, "beat") != beat)


def _has_workers(store: Store) -> bool:
    """One would drop the due work of a game that is not back yet. A killed one stays listed, but not subscribed."""
    names = [
        key.decode().removeprefix(Worker.redis_worker_namespace_prefix)
        for key in store.redis.smembers(Worker.redis_workers_keys)
    ]
    return any(count for _, count in store.redis.pubsub_numsub(*(PUBSUB_CHANNEL_TEMPLATE % name for name in names)))


def _put(pipeline: Any, key: Key) -> None:
    pipeline.delete(key.name)
    for part in _batches(key.content, 2000):
        pipeline.execute_command(_FILL[key.type], key.name, *(part[::-1] if key.type == "zset" else part))
    if key.expires_at > 0:
        pipeline.pexpireat(key.name, key.expires_at)
