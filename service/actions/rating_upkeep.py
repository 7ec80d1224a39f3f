"""Background work on a ruleset's ratings: working them out again after a void, and moving histories to the archive.

Each stage does one bounded step in one commit, so the work survives being killed, and games are rated meanwhile.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.work import TryLater
from service.archive.errors import ArchiveUnavailable
from service.domain.games import RULESETS
from service.store import queues, rating_log, ratings
from service.store.rating_import import import_step
from service.store.rating_log import Progress, load_progress, progress_write
from service.store.ratings import Edition
from service.store.store import Store
from service.store.voids import VOIDS, load_voids
from service.store.write import Write

ENTRIES_AT_A_TIME = 200
_LAST_ENTRIES = 20
"""A draft is shown in a step of at most this many entries, which is short enough to win the race with new games."""
ROWS_AT_A_TIME = 1000
RETIRED_MILLISECONDS = 60_000
"""A replaced edition is kept this long, for the requests and the backups that are still reading it."""


class _Step(NamedTuple):
    progress: Progress
    write: Write
    more: bool = True
    """Whether another step should follow at once."""


_Stage = Callable[[Backend, Progress], _Step | None]
"""Gives its next step, or None if it has nothing to do."""


def begin_import(store: Store) -> None:
    """Schedule the import of release 1's games, where it is not done. Retention may be deleting them."""
    now = store.now().wall
    old = [id for id in RULESETS if ratings.has_board(store, Edition(id))]
    store.commit([rating_log.upkeep_write(id, now) for id in old if load_progress(store, id)[0].importing != "done"])


def keep_ratings(backend: Backend, rulesets: Sequence[str]) -> None:
    try:
        for ruleset in rulesets:
            _keep(backend, ruleset)
    except ArchiveUnavailable as error:
        raise TryLater(str(error)) from error


def _keep(backend: Backend, ruleset: str) -> None:
    """Take one step of each stage, and schedule the next round."""
    store = backend.store
    unchanged = [(VOIDS, load_voids(store)[1]), (ratings.edition_key(ruleset), ratings.load_edition(store, ruleset)[1])]
    stages: list[_Stage] = [_import]
    if load_progress(store, ruleset)[0].importing == "done":
        stages = [_recompute, _delete_retired, _archive_log, _archive_shown, _archive_draft]
    busy = [_take_step(backend, ruleset, stage) for stage in stages]
    retired = load_progress(store, ruleset)[0].retired
    if any(busy):
        write = Write().schedule(queues.RATINGS, ruleset, store.now().wall)
    elif retired:
        write = Write(list(unchanged)).schedule(queues.RATINGS, ruleset, retired[0][1])
    else:
        write = Write(list(unchanged)).unschedule(queues.RATINGS, ruleset)
    store.commit([write])  # if a void or a rated game has come meanwhile, the work stays scheduled


def _take_step(backend: Backend, ruleset: str, stage: _Stage) -> bool:
    progress, rev = load_progress(backend.store, ruleset)
    if step := stage(backend, progress):
        backend.store.commit([progress_write(step.progress, rev).add(step.write)])
    return step is not None and step.more


def _import(backend: Backend, progress: Progress) -> _Step | None:
    if progress.importing == "done":
        return None
    return _Step(*import_step(backend.store, progress))


def _recompute(backend: Backend, progress: Progress) -> _Step | None:
    """If the voids have changed, rate the log's games into a draft edition, and show that once it has caught up."""
    store, ruleset, draft = backend.store, progress.ruleset, progress.draft
    (shown, rev), (voids, _) = ratings.load_edition(store, ruleset), load_voids(store)
    version = voids.versions.get(ruleset, 0)
    if shown.voids_version == version:
        return None
    if draft is None or draft.voids_version != version:
        progress = _retire(store, progress, draft) if draft else progress
        number = progress.editions + 1
        draft = Edition(ruleset, number, version)
        return _Step(replace(progress, editions=number, draft=draft, draft_next=progress.first), Write())
    archived = range(progress.draft_next, min(progress.first_here, progress.draft_next + ENTRIES_AT_A_TIME))
    if archived:
        records = _archived_entries(backend, ruleset, archived)
    else:
        records = rating_log.load_entries(store, progress, progress.draft_next, ENTRIES_AT_A_TIME)
    games = map(rating_log.decode_entry, records)
    valid = [game for game in games if not voids.cover(game.tournament, game.names, game.created_at)]
    write = ratings.rating_write(store, draft, valid)
    progress = replace(progress, draft_next=progress.draft_next + len(records))
    if archived or len(records) > _LAST_ENTRIES:
        return _Step(progress, write)
    # The guard on the shown edition fails if a game was rated after the log was read.
    return _Step(replace(_retire(store, progress, shown), draft=None), write.add(ratings.edition_write(draft, rev)))


def _retire(store: Store, progress: Progress, edition: Edition) -> Progress:
    return replace(progress, retired=(*progress.retired, (edition, store.now().wall + RETIRED_MILLISECONDS)))


def _archived_entries(backend: Backend, ruleset: str, numbers: range) -> list[bytes]:
    from service.archive.ratings import read_entries

    assert backend.archive
    records = backend.archive.read(read_entries, ruleset, numbers)
    if len(records) != len(numbers):
        raise LookupError(f"The archive lacks some of the entries {numbers} of the rating log of {ruleset}.")
    return records


def _delete_retired(backend: Backend, progress: Progress) -> _Step | None:
    if not progress.retired or progress.retired[0][1] > backend.store.now().wall:
        return None
    edition = progress.retired[0][0]
    if write := ratings.removal_write(backend.store, edition, ENTRIES_AT_A_TIME):
        return _Step(progress, write)
    if backend.archive:
        from service.archive.ratings import delete_steps

        if backend.archive.write(delete_steps, edition.ruleset, edition.number, ROWS_AT_A_TIME):
            return _Step(progress, Write())
    return _Step(replace(progress, retired=progress.retired[1:]), Write())


def _archive_log(backend: Backend, progress: Progress) -> _Step | None:
    if not backend.archive or progress.draft:  # a draft catches up only by reading the log's end in the store
        return None
    from service.archive.ratings import put_entries

    if not (records := rating_log.load_entries(backend.store, progress, progress.first_here, ROWS_AT_A_TIME)):
        return None
    backend.archive.write(put_entries, progress.ruleset, progress.first_here, records)
    trim = rating_log.trimming_write(progress.ruleset, len(records))
    return _Step(replace(progress, first_here=progress.first_here + len(records)), trim, len(records) == ROWS_AT_A_TIME)


def _archive_shown(backend: Backend, progress: Progress) -> _Step | None:
    return _archive_histories(backend, progress, ratings.load_edition(backend.store, progress.ruleset)[0])


def _archive_draft(backend: Backend, progress: Progress) -> _Step | None:
    return _archive_histories(backend, progress, progress.draft) if progress.draft else None


def _archive_histories(backend: Backend, progress: Progress, edition: Edition) -> _Step | None:
    if not backend.archive:
        return None
    from service.archive.ratings import put_steps

    steps, trim = ratings.load_unarchived(backend.store, edition, ROWS_AT_A_TIME)
    if not steps:
        return None
    rows = {
        (player, ratings.decode_change(record).rating.games): record
        for player, records in steps.items()
        for record in records
    }
    backend.archive.write(put_steps, edition.ruleset, edition.number, rows)
    return _Step(progress, trim, ROWS_AT_A_TIME in (len(rows), len(steps)))
