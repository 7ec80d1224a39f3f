"""How a game is encoded in the archive: its record and its log as they were in Redis, compressed with Zstandard.

Each ruleset has a dictionary, which is a sample game. What every game repeats, such as its cards, then takes no space.
"""

from functools import lru_cache
from typing import Any

from msgspec import Raw, Struct, msgpack
from zstandard import DICT_TYPE_RAWCONTENT, ZstdCompressionDict, ZstdCompressor, ZstdDecompressor

from service.archive import games as rows
from service.archive.database import Archive

NO_DICTIONARY = ""
NOTHING = Raw(msgpack.encode(None))
_LEVEL = 6


class PackedRecord(Struct, frozen=True, array_like=True):
    game: Raw
    final_table: Raw
    """A `FinalTable`, or `NOTHING` if the rules were gone before the game was archived."""
    ending_numbers: dict[int, int]
    """By seat: the number of the game's end in that player's inbox."""


class PackedLog(Struct, frozen=True, array_like=True):
    events: Raw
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
