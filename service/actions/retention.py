"""Deleting ended games, from Redis and from the archive. Players' records and ratings stay as they are."""

from collections.abc import Collection, Sequence

from service.actions.archiver import READERS
from service.actions.backend import Backend
from service.archive import games as rows
from service.archive.database import Archive
from service.archive.errors import ArchiveUnavailable
from service.archive.games import ArchivedGame, GameRow
from service.domain.game import AnyGame
from service.store import archived_games, due, queues
from service.store.game_writes import removal_write, uncount_write
from service.store.games import Stored, load_from_redis, report_failure
from service.store.hosting.logs import delete_logs
from service.store.notices import forgetting_write
from service.store.store import Store
from service.store.write import Write

_ARCHIVED_GAMES_AT_A_TIME = 200


def delete_games(store: Store, ids: Sequence[str]) -> bool:
    """Delete these ended games, wherever they are. Gives False if one changed meanwhile, and so is still there.

    Redis goes first, so that the archiver cannot copy a game after its rows have been deleted.
    """
    in_redis: dict[str, Stored] = load_from_redis(store, ids)
    applied = store.commit([removal_write(stored).add(uncount_write(stored.game)) for stored in in_redis.values()])
    changed = {id for id, made in zip(in_redis, applied, strict=True) if not made}
    store.commit([forgetting_write(store, [stored.game for stored in in_redis.values()])])
    if store.archive:
        _delete_archived(store, store.archive, [id for id in ids if id not in changed], uncounted=in_redis)
    delete_logs(store, [id for id in ids if id not in changed])
    return not changed


def _delete_archived(store: Store, archive: Archive, ids: Sequence[str], uncounted: Collection[str]) -> None:
    # Read as a writer, to wait for an archiver that is just saving one of these games.
    found = [_with_indexes(archive, row) for row in archive.write(rows.load, ids, with_logs=False)]
    archive.write(rows.remove, [archived for _, archived in found])
    games = [game for game, _ in found if game and game.id not in uncounted]
    store.commit([*map(uncount_write, games), forgetting_write(store, games)])


def _with_indexes(archive: Archive, row: GameRow) -> tuple[AnyGame | None, ArchivedGame]:
    """A game that cannot be read is deleted all the same. Its entries in lists stay, and readers pass over them."""
    try:
        return archived_games.with_indexes(archive, row)
    except ArchiveUnavailable:
        raise
    except Exception as error:
        report_failure(row.id, error)
        return None, ArchivedGame(row, set(), [])


def forget_games(backend: Backend, ids: Sequence[str]) -> None:
    """Delete games in Redis whose retention period is over. One that has yet to be rated waits for its lease to end."""
    store = backend.store
    unrated = {id for queue in READERS for id in due.scheduled(store, queue, ids)}
    expired = [id for id in ids if id not in unrated]
    if delete_games(store, expired):
        store.commit([Write().unschedule(queues.RETENTION, id) for id in expired])


def forget_archived_games(backend: Backend, _: Sequence[str]) -> None:
    """Delete some archived games whose retention period is over, and be due again when the oldest that is left is."""
    store, archive, queue = backend.store, backend.archive, queues.ARCHIVE_RETENTION
    assert archive, "only the archiver schedules this work"
    now = store.now().wall
    cutoff = now - queues.age(queue, backend.settings)
    delete_games(store, archive.read(rows.retained_from_before, cutoff, _ARCHIVED_GAMES_AT_A_TIME))
    store.commit([Write().schedule(queue, queues.WHOLE_ARCHIVE, archive.read(rows.earliest_retained_from) or now)])
