"""Rewriting a tournament's logs, which is done only to take a deleted player's name out of them."""

from collections.abc import Callable

from service.archive import tournaments as archived
from service.domain.tournaments.model import TournamentEvent
from service.store.codec import encode
from service.store.store import Store
from service.store.tournaments import keys
from service.store.tournaments.keys import key
from service.store.tournaments.records import TournamentRecords
from service.store.write import Write, new_rev


def rewrite_logs(
    store: Store, records: TournamentRecords, after: int, limit: int, edit: Callable[[TournamentEvent], TournamentEvent]
) -> None:
    """Edit up to `limit` entries of each log, skipping its first `after`."""
    for log in keys.LOGS:
        events = enumerate(records.events(log, after, limit), after + 1)
        changed = {number: encode(new) for number, event in events if (new := edit(event)) != event}
        while changed and not _replace_entries(store, records.tournament.id, log, changed):
            pass


def _replace_entries(store: Store, id: str, log: keys.Log, entries: dict[int, bytes]) -> bool:
    """False if the tournament changed meanwhile, since the entries may then have moved to the archive."""
    rev, count = store.execute("HMGET", key(id), "rev", keys.archived_count(log))
    if rev is None:
        return True  # it has been deleted
    moved = int(count or 0)
    if store.archive and (rows := [(log, number, entry) for number, entry in entries.items() if number <= moved]):
        store.archive.write(archived.put, id, rows)
    write = Write([(key(id), rev)], [("HSET", key(id), "rev", new_rev())])
    write.commands += [("LSET", key(id, log), n - moved - 1, entry) for n, entry in entries.items() if n > moved]
    return store.commit([write])[0]
