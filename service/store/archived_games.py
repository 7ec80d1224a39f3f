"""Turning an ended game into the archive's rows, and back."""

import logging
import zlib
from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Raw, msgpack
from msgspec.structs import replace

from gamenight.kit import AnyRuleset
from gamenight.kit.schema import Event
from service.archive import games as rows
from service.archive.database import Archive
from service.archive.games import ArchivedGame, Ending, GameRow
from service.domain.dealing import GameSetup, deal
from service.domain.final_table import (
    Concealments,
    FinalTable,
    RecordedRules,
    concealments,
    event_without_rules,
    final_table,
)
from service.domain.game import AnyGame, Now, Seat
from service.store import listing
from service.store.codec import decode_events, decode_game, encode, split_log
from service.store.packing import (
    NO_DICTIONARY,
    NOTHING,
    PackedLog,
    PackedRecord,
    Packer,
    packer,
    remove_stamps,
    restore_stamps,
)

_SAMPLE_TURNS = 200
_DICTIONARY_BYTES = 100_000

log = logging.getLogger(__name__)


def pack(
    archive: Archive,
    game: AnyGame,
    record: bytes,
    compressed_log: bytes,
    ending_numbers: Mapping[int, int],
    earlier: GameRow | None,
) -> ArchivedGame:
    """The rows for a game as Redis holds it. `earlier` is its row if it has been archived before."""
    whole_log = zlib.decompress(compressed_log)
    events = decode_events(game, whole_log) if game.has_rules else _events_without_rules(whole_log)
    table, concealed, numbers = NOTHING, NOTHING, dict(ending_numbers)
    if earlier:
        unpacker = packer(archive, earlier.dictionary)
        before = unpacker.record(earlier.record)
        table, concealed = before.final_table, unpacker.log(earlier.log).concealments
        numbers |= before.ending_numbers
    if game.has_rules:
        table, concealed = _answers_of_rules(game, events)
    dictionary, packing = _packer_for(archive, game.rules) if game.has_rules else (NO_DICTIONARY, Packer(b""))
    assert game.ended_at
    row = GameRow(
        game.id,
        dictionary,
        packing.pack(PackedRecord(Raw(record), table, numbers)),
        packing.pack(PackedLog(*remove_stamps(events), concealed)),
        retained_from=None if game.tournament else round(game.ended_at.timestamp() * 1000),
    )
    return _with_indexes(row, game, numbers)


def _events_without_rules(whole_log: bytes | Raw, after: int = 0) -> list[Event]:
    return list(map(event_without_rules, split_log(whole_log)[after:]))


def _answers_of_rules(game: AnyGame, events: list[Event]) -> tuple[Raw, Raw]:
    return Raw(encode(final_table(game))), Raw(encode(concealments(game, events)))


def _with_indexes(row: GameRow, game: AnyGame, ending_numbers: Mapping[int, int]) -> ArchivedGame:
    endings = [Ending(game.seats[seat].player or "", number, game.id, seat) for seat, number in ending_numbers.items()]
    return ArchivedGame(row, listing.archive_lists(game), endings)


def _packer_for(archive: Archive, rules: AnyRuleset) -> tuple[str, Packer]:
    name = f"{rules.id}:{rules.version}"
    try:
        return name, packer(archive, name)
    except LookupError:
        archive.write(rows.add_dictionary, name, _sample_game(rules))
        return name, packer(archive, name)


def _sample_game(rules: AnyRuleset) -> bytes:
    """A game of random moves, for a dictionary. A real game would not do, since it could then never be deleted."""
    try:
        seats = [Seat(name="random", house="random")] * rules.usual_seats
        referee = deal(GameSetup(id="", rules=rules, seats=seats, options=rules.options_type(), seed=bytes(32)), Now())
        while referee.game.turn < _SAMPLE_TURNS and referee.play_house_turn():
            pass
        sample = encode(
            [referee.game, *_answers_of_rules(referee.game, referee.events), *remove_stamps(referee.events)]
        )
    except Exception:
        log.exception("A sample game of %s failed, so its games will take more space in the archive", rules.id)
        return b""
    return sample[-_DICTIONARY_BYTES:]


def unpack(archive: Archive, row: GameRow, log_after: int) -> tuple[AnyGame, list[Event]]:
    """The game and, unless `log_after` is negative, its events after that one."""
    unpacker = packer(archive, row.dictionary)
    record = unpacker.record(row.record)
    packed_log = unpacker.log(row.log) if log_after >= 0 else None
    game = decode_game(bytes(record.game))
    decode: Callable[[Raw, int], list[Event]] = partial(decode_events, game)
    if not game.has_rules and record.final_table != NOTHING:
        table = msgpack.decode(record.final_table, type=FinalTable)
        concealed = msgpack.decode(packed_log.concealments, type=Concealments) if packed_log else Concealments()
        game, decode = replace(game, state=RecordedRules(game, table, concealed)), _events_without_rules
    if packed_log is None:
        return game, []
    return game, restore_stamps(decode(packed_log.events, log_after), packed_log.stamps, log_after)


def with_indexes(archive: Archive, row: GameRow) -> tuple[AnyGame, ArchivedGame]:
    """A row's game, and everything in the archive that points to it."""
    game, _ = unpack(archive, row, -1)
    return game, _with_indexes(row, game, packer(archive, row.dictionary).record(row.record).ending_numbers)


def as_in_redis(archive: Archive, game: AnyGame) -> tuple[bytes, bytes]:
    """The record and the compressed log for Redis to hold again, because an archived game has been changed."""
    if isinstance(game.state, RecordedRules):
        game = replace(game, state=game.state.encoded_state)
    (row,) = archive.read(rows.load, [game.id], with_logs=True)
    packed = packer(archive, row.dictionary).log(row.log)
    return encode(game), zlib.compress(encode(restore_stamps(_events_without_rules(packed.events), packed.stamps, 0)))
