"""How games and their logs are encoded: MessagePack with field names, and zlib for the log of an ended game."""

import time
import zlib
from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import Raw, Struct, msgpack

from gamenight.kit import AnyRuleset
from gamenight.kit.schema import Event, NoEvent
from service.domain.events import log_type
from service.domain.game import AnyGame, Game
from service.domain.games import box_of_version

_RECENT_GAMES, _RECENT_BYTES = 500, 8000

encode = msgpack.Encoder().encode


class _Header(Struct):
    ruleset: str
    rules_version: int


class _EventHeader(Struct):
    id: int
    turn: int


_header = msgpack.Decoder(_Header).decode
_event_header = msgpack.Decoder(_EventHeader).decode
split_log = msgpack.Decoder(list[Raw]).decode
decode_without_rules = msgpack.Decoder(Game[Any, Raw, Any]).decode


@cache
def _decoders(rules: AnyRuleset) -> tuple[Any, Any]:
    """The functions that decode a game and an event of these rules."""
    game: Any = Game
    game_type = game[rules.options_type, rules.state_type, rules.move_type]
    return msgpack.Decoder(game_type).decode, msgpack.Decoder(log_type(rules)).decode


def _decode_game(record: bytes) -> AnyGame:
    """Decode a game with the rules that dealt it. If they are not installed, leave its state encoded."""
    header = _header(record)
    box = box_of_version(header.ruleset, header.rules_version)
    game: AnyGame = _decoders(box.rules)[0](record) if box else decode_without_rules(record)
    return game


_recent: dict[bytes, AnyGame] = {}
"""Games by their records. One that was just written is read to show a player their turn, and again for their move."""
_recent_records: dict[str, bytes] = {}
"""By a game's id, so that it is remembered only once."""


def _remember(record: bytes, game: AnyGame) -> None:
    _recent.pop(_recent_records.pop(game.id, b""), None)
    if len(_recent) >= _RECENT_GAMES:
        del _recent[_recent_records.pop(next(iter(_recent_records)))]
    if len(record) <= _RECENT_BYTES:
        _recent[record], _recent_records[game.id] = game, record


def encode_game(game: AnyGame) -> bytes:
    _remember(record := encode(game), game)
    return record


def decode_game(record: bytes) -> AnyGame:
    if (game := _recent.get(record)) is None:
        _remember(record, game := _decode_game(record))
        if len(record) > 32_768:
            time.sleep(0.005)  # a big deck takes milliseconds to decode, so leave time for a whole move of somebody's
    return game


def decode_log(game: AnyGame, stored: bytes | list[bytes], after: int) -> list[Event]:
    """The events after `after`, from the tail of a live log or from a whole compressed one."""
    if isinstance(stored, bytes):
        return decode_events(game, zlib.decompress(stored), after)
    return _decode_entries(game, stored)


def decode_events(game: AnyGame, whole_log: bytes | Raw, after: int = 0) -> list[Event]:
    """The events after `after`, from a whole log that is not compressed."""
    return _decode_entries(game, split_log(whole_log)[after:])


def _decode_entries(game: AnyGame, entries: Sequence[bytes | Raw]) -> list[Event]:
    if not game.has_rules:  # placeholders, which the projection refuses to show
        return [NoEvent(id=header.id, turn=header.turn) for header in map(_event_header, entries)]
    return list(map(_decoders(game.rules)[1], entries))


def compress_log(entries: Sequence[bytes]) -> bytes:
    return zlib.compress(encode([Raw(entry) for entry in entries]), 4)
