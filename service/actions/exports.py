"""Many replays as one file: gzip, with a line of JSON for each game."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec import json
from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.game_lists import GameFilter, load_listed, select_games
from service.actions.pause import Pause
from service.actions.reading import DEFAULT_VIEWER
from service.actions.replays import read_replay
from service.domain.errors import Refusal, TooMany
from service.store import listing
from service.store.connection import is_unavailable
from service.store.games import report_failure
from service.store.listing import Selection

EXPORTS_PER_CALLER = 4
_IDS_AT_A_TIME = 200
_BYTES_PER_STEP = 200_000
_GZIP = 16 + zlib.MAX_WBITS

_running: Counter[str] = Counter()
"""This process's exports, by caller."""


def export_replays(
    backend: Backend, caller: Caller, filters: Sequence[GameFilter], with_frames: bool
) -> Iterator[bytes]:
    """The games of each filter in turn, as pieces of one file.

    The first filter's refusal is raised at once. A later failure leaves the gzip stream unfinished.
    """
    admit_export(caller)
    each = (_selected_lines(backend, caller, wanted, with_frames) for wanted in filters)
    return compressed(caller, chain(next(each, ()), chain.from_iterable(each)))


def _selected_lines(backend: Backend, caller: Caller, wanted: GameFilter, with_frames: bool) -> Iterator[bytes]:
    ended = [status for status in wanted.statuses if status in listing.ENDED]
    selection = select_games(backend.store, caller, replace(wanted, statuses=ended))
    first_ids = listing.newest(backend.store, selection, _IDS_AT_A_TIME) if selection else []
    return _lines(backend, caller, wanted, selection, first_ids, with_frames) if selection else iter(())


def _lines(
    backend: Backend, caller: Caller, wanted: GameFilter, selection: Selection, ids: list[str], with_frames: bool
) -> Iterator[bytes]:
    while ids:
        for id, game, _ in load_listed(backend.store, caller, wanted, selection, ids):
            if game and (line := _line(backend, caller, id, with_frames)):
                yield line
        ids = listing.newest(backend.store, replace(selection, before=ids[-1]), _IDS_AT_A_TIME)


def _line(backend: Backend, caller: Caller, id: str, with_frames: bool) -> bytes | None:
    """None for a game that was just deleted, is broken, or has no replay yet because its deal is still in play."""
    try:
        return json.encode(read_replay(backend, caller, id, DEFAULT_VIEWER, with_frames, frames_may_lack=True)) + b"\n"
    except Exception as error:
        if is_unavailable(error):
            raise
        if not isinstance(error, Refusal):
            report_failure(id, error)
        return None


def admit_export(caller: Caller) -> None:
    if _running[caller.key] >= EXPORTS_PER_CALLER:
        raise TooMany("too_many_exports", f"You may run {EXPORTS_PER_CALLER} exports at once.", retry_after=10)


def compressed(caller: Caller, lines: Iterator[bytes]) -> Iterator[bytes]:
    compressor, pause = zlib.compressobj(level=3, wbits=_GZIP), Pause()
    _running[caller.key] += 1
    try:
        for line in lines:
            for start in range(0, len(line), _BYTES_PER_STEP):
                pause()
                if piece := compressor.compress(line[start : start + _BYTES_PER_STEP]):
                    yield piece
        yield compressor.flush()
    finally:
        _running[caller.key] -= 1
        if not _running[caller.key]:
            del _running[caller.key]
