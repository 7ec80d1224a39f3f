"""The layout of a backup, which depends on no version of Redis and on neither kind of database.

The file is gzip. It holds `MAGIC`, then records of MessagePack, each behind its length in four big-endian bytes: a
`Header`, any number of `Key`s, and an empty record. If the header names an archive, `Row`s and another empty record
follow. A later `Key` replaces or changes an earlier one of the same name.
"""

import gzip
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Struct, msgpack

from service.store.connection import StoreError
from service.store.format import FORMAT

MAGIC = b"gamenight backup\n"
FILL = {"hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD", "string": "SET"}
"""The command that fills each type of key."""
_COMMANDS = {b"HSET", b"HDEL", b"RPUSH", b"SADD", b"SREM", b"ZADD", b"ZREM", b"PEXPIREAT"}
_COMPRESSION_LEVEL = 1
"""Most of a backup is games that are compressed already."""


class Header(Struct):
    format: int
    made_at: datetime
    archive: str | None = None
    """The last migration of the archive, if the store has one."""


class Key(Struct, array_like=True):
    name: bytes
    type: str
    """A Redis type; "none" for a key that has been deleted; or "command" for a change to the key."""
    expires_at: int
    """In milliseconds since 1970, or negative for never."""
    content: list[bytes]
    """Fields and values, members and scores, or just items. For a change, a command and what follows its key."""


class Row(Struct, array_like=True):
    table: str
    values: dict[str, Any]


Record = Header | Key | Row


@contextmanager
def writing(path: Path) -> Iterator[Callable[[Record | None], None]]:
    """Gives a function that adds a record, or an empty one for None.

    Only this user can read the file. If writing fails, an earlier file at `path` stays as it was.
    """
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as raw:
            with gzip.GzipFile("", "wb", _COMPRESSION_LEVEL, raw) as file:

                def write(record: Record | None) -> None:
                    encoded = b"" if record is None else msgpack.encode(record)
                    file.write(len(encoded).to_bytes(4, "big") + encoded)

                file.write(MAGIC)
                yield write
            raw.flush()
            os.fsync(raw.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def read(path: Path) -> Iterator[Record]:
    """The file's records, in order. Raises `StoreError` if it is not a whole backup that we can read."""
    try:
        with gzip.open(path) as file:
            if file.read(len(MAGIC)) != MAGIC:
                raise StoreError(f"{path} is not a Gamenight backup.")
            header = msgpack.decode(_next_record(file), type=Header)
            if header.format > FORMAT:
                raise StoreError(
                    f"{path} has format {header.format}, and this Gamenight reads up to {FORMAT}. Upgrade it."
                )
            yield header
            while record := _next_record(file):
                key = msgpack.decode(record, type=Key)
                if not _is_ours(key):
                    raise StoreError(f"{path} holds {key.name!r}, which is not a key of Gamenight's.")
                yield key
            while header.archive and (record := _next_record(file)):
                yield msgpack.decode(record, type=Row)
            file.read()  # gzip compares its checksum only at the very end
    except (gzip.BadGzipFile, EOFError, zlib.error, DecodeError) as error:
        raise StoreError(f"{path} is damaged or is not a Gamenight backup: {error}.") from None


def _next_record(file: gzip.GzipFile) -> bytes:
    length = file.read(4)
    if len(length) < 4:
        raise EOFError("it ends too early")
    return file.read(int.from_bytes(length, "big"))


def _is_ours(key: Key) -> bool:
    if not key.name.startswith(b"gn:"):
        return False
    if key.type == "command":
        return bool(key.content) and key.content[0] in _COMMANDS
    return key.type in FILL or key.type == "none"
