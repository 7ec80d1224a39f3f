"""The archiver: it copies ended games to the archive, and then lets Redis forget them. It is safe to repeat or kill."""

import logging
import time
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from sqlalchemy import Connection

from service.actions.backend import Backend
from service.archive import games as rows
from service.archive.database import Archive
from service.archive.games import ArchivedGame
from service.domain.game import AnyGame
from service.store import archived_games, due, inbox, queues
from service.store.codec import decode_game
from service.store.game_writes import removal_write
from service.store.games import Stored, game_key, load_undecoded
from service.store.store import Store
from service.store.write import Write

READERS = (
    queues.RESULTS,
    queues.LADDER_RESULTS,
)
"""A game stays in Redis while it is in one of these queues, so that their work goes on if the archive is down."""
_BACKLOG_WORTH_REPORTING = 2000
_REPORT_SECONDS = 10

log = logging.getLogger(__name__)


class _Ended(Struct, frozen=True):
    """An ended game as Redis holds it."""

    game: AnyGame
    rev: bytes
    record: bytes
    compressed_log: bytes


def archive_games(backend: Backend, ids: Sequence[str]) -> None:
    """A game that is still being read stays in the queue, and is looked at again when its lease ends."""
    store, archive = backend.store, backend.archive
    assert archive, "only a store with an archive schedules this work"
    ended, writes = _load(store, ids)
    being_read = {id for queue in READERS for id in due.scheduled(store, queue, ids)}
    if ready := [one for one in ended if one.game.id not in being_read]:
        packed = _pack(store, archive, ready)
        archive.write(_save_if_unchanged, store, ready, packed)
        writes += map(_release_write, ready, packed)
        if retained := [game.row.retained_from for game in packed if game.row.retained_from is not None]:
            writes.append(Write().schedule_by(queues.ARCHIVE_RETENTION, queues.WHOLE_ARCHIVE, min(retained)))
    store.commit(writes)
    if len(ids) == queues.ARCHIVE.batch:
        _report_backlog(store, int(time.monotonic() // _REPORT_SECONDS))


def _load(store: Store, ids: Sequence[str]) -> tuple[list[_Ended], list[Write]]:
    """The games that can leave, and writes that take the others out of the queue. Their next change puts them back."""
    ended, writes = [], []
    for id, (rev, record, compressed_log) in zip(ids, load_undecoded(store, ids), strict=True):
        game = decode_game(record) if record else None
        if game and game.over and not game.embargoed:
            ended.append(_Ended(game, rev, record, compressed_log))
        else:
            writes.append(Write(guards=[(game_key(id), rev or "")]).unschedule(queues.ARCHIVE, id))
    return ended, writes


def _pack(store: Store, archive: Archive, ended: Sequence[_Ended]) -> list[ArchivedGame]:
    games = [one.game for one in ended]
    numbers = inbox.ending_numbers(store, games)
    earlier = {row.id: row for row in archive.read(rows.load, [game.id for game in games], with_logs=True)}
    return [
        archived_games.pack(archive, game, one.record, one.compressed_log, numbers[game.id], earlier.get(game.id))
        for game, one in zip(games, ended, strict=True)
    ]


def _save_if_unchanged(
    connection: Connection, store: Store, ended: Sequence[_Ended], packed: Sequence[ArchivedGame]
) -> None:
    """Check the revisions while no one else can write to the archive.

    Otherwise an archiver that was held up could overwrite a newer copy, or bring back a game that has been deleted.
    """
    unchanged = store.commit([Write(guards=[(game_key(one.game.id), one.rev)]) for one in ended])
    rows.save(connection, [game for game, is_same in zip(packed, unchanged, strict=True) if is_same])


def _release_write(ended: _Ended, packed: ArchivedGame) -> Write:
    write = removal_write(Stored(ended.game, ended.rev, []))
    inbox.note_archived(write, packed.endings)
    return write


@lru_cache(1)
def _report_backlog(store: Store, period: int) -> None:
    """Show the progress of a long job, such as the first start with an archive. The cache makes it once a period."""
    if (waiting := due.backlog(store, queues.ARCHIVE)) >= _BACKLOG_WORTH_REPORTING:
        log.warning("Moving ended games to the archive: %s to go.", f"{waiting:,}")
