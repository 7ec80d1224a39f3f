"""The work that a worker has in hand, noted in memory that outlives its process. `workers/crashes.py` reads it."""

import mmap
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec import Struct, msgpack

from service.store.queues import WorkQueue

_NOTE_BYTES = 1_000_000
"""Far more than any batch needs. Only the pages that are written take up memory."""
_LENGTH_BYTES = 4


class Batch(Struct, array_like=True, eq=False):
    queue: str
    claimed: Mapping[str, str]
    """Each id with its owner."""


class Note:
    """Holds one batch or none. It is shared with the processes that are forked after it is made."""

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, _NOTE_BYTES)

    def write(self, batch: Batch | None) -> None:
        # The length goes last, so that a process which dies here leaves an empty note and not half of one.
        self._memory[:_LENGTH_BYTES] = bytes(_LENGTH_BYTES)
        if batch:
            record = msgpack.encode(batch)
            self._memory[_LENGTH_BYTES : _LENGTH_BYTES + len(record)] = record
            self._memory[:_LENGTH_BYTES] = len(record).to_bytes(_LENGTH_BYTES)

    def read(self) -> Batch | None:
        length = int.from_bytes(self._memory[:_LENGTH_BYTES])
        return msgpack.decode(self._memory[_LENGTH_BYTES : _LENGTH_BYTES + length], type=Batch) if length else None


_note: Note | None = None
_batches: list[Batch] = []
_lock = threading.Lock()


def use(note: Note) -> None:
    """Have this process note its work here from now on."""
    global _note
    _note = note


@contextmanager
def holding(queue: WorkQueue, claimed: Mapping[str, str]) -> Iterator[None]:
    """Of the batches that several threads hold, the last to begin is noted, as the likeliest cause of a crash."""
    if _note is None:
        yield
        return
    batch = Batch(queue.name, claimed)
    with _lock:
        _batches.append(batch)
        _note.write(batch)
    try:
        yield
    finally:
        with _lock:
            _batches.remove(batch)
            _note.write(_batches[-1] if _batches else None)
