"""Taking a tournament out of Redis, a bounded part at a time: into the archive, or for good."""

from itertools import product
from typing import TYPE_CHECKING

from service.archive import tournaments as archived
from service.archive.tournaments import Record
from service.domain.game import Now
from service.domain.tournaments.model import Tournament, number_of
from service.store import queues
from service.store.clubs import contest_write
from service.store.codec import encode
from service.store.store import Store
from service.store.tournaments import keys
from service.store.tournaments.entrants import unlink_write
from service.store.tournaments.heads import StoredTournament
from service.store.tournaments.keys import key
from service.store.tournaments.ledgers import charge_budget
from service.store.tournaments.records import decode_entrant, decode_match
from service.store.write import Write, new_rev

if TYPE_CHECKING:
    from service.archive.database import Archive

RECORDS_AT_A_TIME = 500


def _guarded(stored: StoredTournament) -> Write:
    """A write that holds only at this revision, and ends it."""
    head = key(stored.tournament.id)
    return Write([(head, stored.rev)], [("HSET", head, "rev", new_rev())])


def archive_some(store: Store, archive: "Archive", stored: StoredTournament) -> tuple[Write, bool]:
    """Copy some records to the archive. Returns the write that removes them from Redis, and whether that is all.

    Until the write is committed they are in both places, so a crash at any point loses nothing.
    """
    id, write = stored.tournament.id, _guarded(stored)
    pipeline = store.redis.pipeline().hget(key(id), "rev").hrandfield(key(id, "matches"), RECORDS_AT_A_TIME, True)
    for log in keys.LOGS:
        pipeline.hget(key(id), keys.archived_count(log)).lrange(key(id, log), 0, RECORDS_AT_A_TIME - 1)
    rev, matches, *logs = pipeline.execute()
    if rev != stored.rev:
        return write, False  # its guard fails too

    records: list[Record] = []
    for record in matches[1::2]:
        match = decode_match(record)
        records.append(("matches", number_of(match.id), record))
        records += [(label, number_of(match.id), b"") for label in keys.labels_of(match)]
    if matches:
        write.commands.append(("HDEL", key(id, "matches"), *matches[::2]))
    for log, count, entries in zip(keys.LOGS, logs[::2], logs[1::2], strict=True):
        records += [(log, number, entry) for number, entry in enumerate(entries, int(count or 0) + 1)]
        write.commands.append(("LTRIM", key(id, log), len(entries), -1))
        write.commands.append(("HINCRBY", key(id), keys.archived_count(log), len(entries)))
    if records:
        archive.write(archived.put, id, records)
        return write, False

    if lines := store.redis.lrange(key(id, "standings"), 0, -1):
        archive.write(archived.replace_part, id, "standings", lines)
    write.commands += [("UNLINK", key(id, part)) for part in ("index", "plan", "standings")]
    write.commands.append(("HSET", key(id), keys.INDEXED, 1, keys.ARCHIVED, 1))
    return write, True


def schedule_archiving(store: Store) -> None:
    """Schedule every ended tournament, for a store that had no archive when they ended."""
    now = store.now().wall
    for status, private in product(("finished", "cancelled"), (False, True)):
        for id, _ in store.redis.zscan_iter(keys.list_key(keys.status_scope(status, private))):
            store.commit([Write().schedule(queues.ENDED_TOURNAMENTS, id.decode(), now)])


def begin_deletion_write(stored: StoredTournament, now: Now) -> Write:
    """Hide the tournament from every request, free its share of the budget, and leave the rest to a worker."""
    tournament, id, write = stored.tournament, stored.tournament.id, _guarded(stored)
    write.commands += [("HDEL", key(id), "record"), ("HSET", key(id), keys.DELETED, encode(tournament))]
    write.commands.append(("ZREM", keys.list_key(keys.status_scope(tournament.status, tournament.terms.private)), id))
    if club := tournament.terms.club:
        write.add(contest_write(tournament.contest, held=False)).commands.append(("ZREM", keys.list_key(club), id))
    if organiser := tournament.organiser.player:
        write.commands += [("ZREM", keys.list_key(organiser), id), ("SREM", keys.unfinished_key(organiser), id)]
    charge_budget(write, tournament, -tournament.budgeted_games)
    write.wake += [id, keys.standings_topic(id)]
    return write.schedule(queues.ENDED_TOURNAMENTS, id, now.wall, notify=True)


def count_deleted_matches(store: Store, id: str) -> int:
    return int(store.execute("HGET", key(id), keys.DELETED_MATCHES) or 0)


def deleted_matches_write(stored: StoredTournament, count: int) -> Write:
    """Note that the games of the first `count` matches are gone."""
    write = _guarded(stored)
    write.commands.append(("HSET", key(stored.tournament.id), keys.DELETED_MATCHES, count))
    return write


def end_deletion_write(store: Store, tournament: Tournament) -> Write:
    """Remove all that Redis still has of a deleted tournament. `UNLINK` frees the memory in the background."""
    id, write = tournament.id, Write()
    for entrant in map(decode_entrant, store.redis.hvals(key(id, "entrants"))):
        write.add(unlink_write(tournament, entrant))
    write.commands += [("UNLINK", key(id, part)) for part in keys.PARTS]
    return write
