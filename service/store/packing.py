"""How a game is encoded in the archive: its record and its log, each compressed with Zstandard.

Each ruleset has a dictionary, which is a sample game. What every game repeats, such as its cards, then takes no space.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from msgspec import Raw, Struct, msgpack
from msgspec.structs import replace
from zstandard import DICT_TYPE_RAWCONTENT, ZstdCompressionDict, ZstdCompressor, ZstdDecompressor

from gamenight.kit.schema import EPOCH, Event
from service.archive import games as rows
from service.archive.database import Archive
from service.domain.game import Now

NO_DICTIONARY = ""
NOTHING = Raw(msgpack.encode(None))
_LEVEL = 6


Stamp = tuple[int, int, int]
"""For a run of events at one moment: how many they are, and the turns and the milliseconds since the run before."""


def remove_stamps(events: Iterable[Event]) -> tuple[Raw, list[Stamp]]:
    bare: list[Event] = []
    stamps, last_turn, last_time = [], 0, 0
    for (turn, at), run in groupby(events, attrgetter("turn", "at")):
        its_events, time = [replace(event, id=0, turn=0, at=EPOCH) for event in run], round(at.timestamp() * 1000)
        bare += its_events
        stamps.append((len(its_events), turn - last_turn, time - last_time))
        last_turn, last_time = turn, time
    return Raw(msgpack.encode(bare)), stamps


def restore_stamps(bare: Sequence[Event], stamps: Iterable[Stamp], after: int) -> list[Event]:
    """The events after `after`, from those of them without stamps, and the stamps of the whole log."""
    moments: list[tuple[int, datetime]] = []
    turn = time = 0
    for count, turns, milliseconds in stamps:
        turn, time = turn + turns, time + milliseconds
        moments += [(turn, Now(time).date)] * count
    numbered = enumerate(zip(bare, moments[after:], strict=True), after + 1)
    return [replace(event, id=id, turn=turn, at=at) for id, (event, (turn, at)) in numbered]


class PackedRecord(Struct, frozen=True, array_like=True):
    game: Raw
    final_table: Raw
    """A `FinalTable`, or `NOTHING` if the rules were gone before the game was archived."""
    ending_numbers: dict[int, int]
    """By seat: the number of the game's end in that player's inbox."""


class PackedLog(Struct, frozen=True, array_like=True):
    events: Raw
    """Without `id`, `turn` and `at`. Those differ in every event, and would take more space than all the rest."""
    stamps: list[Stamp]
    concealments: Raw
    """`Concealments`, or `NOTHING` as above."""


_decode_record = msgpack.Decoder(PackedRecord).decode
_decode_log = msgpack.Decoder(PackedLog).decode


class Packer:
    def __init__(self, dictionary: bytes) -> None:
        shared: Any = ZstdCompressionDict(dictionary, dict_type=DICT_TYPE_RAWCONTENT) if dictionary else None
        self._compressor = ZstdCompressor(_LEVEL, shared, write_checksum=True)
        self._decompressor = ZstdDecompressor(shared)

    def pack(self, part: PackedRecord | PackedLog) -> bytes:
        return self._compressor.compress(msgpack.encode(part))

    def record(self, packed: bytes) -> PackedRecord:
        return _decode_record(self._decompressor.decompress(packed))

    def log(self, packed: bytes) -> PackedLog:
        return _decode_log(self._decompressor.decompress(packed))


@lru_cache(256)
def packer(archive: Archive, dictionary: str) -> Packer:
    """Raises `LookupError` if the archive has no dictionary of this name yet. Once it has, that never changes."""
    content = b"" if dictionary == NO_DICTIONARY else archive.read(rows.load_dictionary, dictionary)
    if content is None:
        raise LookupError(f"The archive has no dictionary {dictionary!r}.")
    return Packer(content)
