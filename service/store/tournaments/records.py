"""Reading a tournament's entrants, matches, events and standings, from Redis or from the archive.

Everything is fetched in small batches, so that a read costs what it returns and never holds up the store.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec import msgpack

from service.archive import tournaments as archived
from service.domain.tournaments.model import Entrant, Match, TournamentEvent
from service.domain.tournaments.standings import Standing
from service.store.store import Store
from service.store.tournaments import keys
from service.store.tournaments.heads import StoredTournament
from service.store.tournaments.keys import Log, key

if TYPE_CHECKING:
    from service.archive.database import Archive

BATCH = 100

decode_entrant = msgpack.Decoder(Entrant).decode
decode_match = msgpack.Decoder(Match).decode
decode_standing = msgpack.Decoder(Standing).decode
_decode_event = msgpack.Decoder(TournamentEvent).decode


class TournamentRecords:
    """The records of a tournament whose head has been read. `pause` is called between one record and the next.

    Nothing that was added after the head was read is returned, but a record may have changed since.
    """

    def __init__(
        self, store: Store, archive: "Archive | None", stored: StoredTournament, pause: Callable[[], None]
    ) -> None:
        self.stored, self.tournament, self.pause = stored, stored.tournament, pause
        self._store, self._archive, self._id = store, archive, stored.tournament.id

    def entrants(self, ids: Sequence[str]) -> Iterator[Entrant]:
        for start in range(0, len(ids), BATCH):
            for record in self._store.execute("HMGET", key(self._id, "entrants"), *ids[start : start + BATCH]):
                self.pause()
                if record:
                    yield decode_entrant(record)

    def entrants_after(self, after: int = 0, limit: int | None = None) -> Iterator[Entrant]:
        """In order of entry, from the one numbered above `after`."""
        return self.entrants([f"e{number}" for number in range(after + 1, self.stored.entrants + 1)[:limit]])

    def match_batches(self, numbers: Sequence[int], size: int = BATCH) -> Iterator[list[Match]]:
        for start in range(0, len(numbers), size):
            batch = numbers[start : start + size]
            records = self._store.execute("HMGET", key(self._id, "matches"), *(f"m{number}" for number in batch))
            found = dict(zip(batch, records, strict=True))
            if self._archive and (missing := [number for number in batch if not found[number]]):
                found |= self._archive.read(archived.read_these, self._id, "matches", missing)
            self.pause()
            yield [decode_match(record) for record in found.values() if record]

    def matches(self) -> Iterator[Match]:
        """Every match, in order."""
        for batch in self.match_batches(range(1, self.tournament.matches + 1)):
            yield from batch

    def match(self, id: str) -> Match | None:
        if not re.fullmatch("m[1-9][0-9]{0,8}", id):
            return None
        return next(iter(next(self.match_batches([int(id[1:])]))), None)

    def candidate_matches(self, round: int | None, entrant: str | None, after: int) -> Sequence[int]:
        """The numbers, above `after`, of the matches that may be of this round and entrant."""
        every = range(after + 1, self.tournament.matches + 1)
        if entrant is not None and not re.fullmatch("e[0-9]+", entrant):
            return []
        labels = [label for label in (entrant, round and keys.round_label(round)) if label]
        if not (labels and every and self.stored.indexed):
            return every
        return sorted(set.intersection(*(self._indexed(label, every) for label in labels)))

    def _indexed(self, label: str, among: range) -> set[int]:
        """A round has at most 2,000 matches and an entrant 500, so their numbers are read at once."""
        first, last = (f"[{keys.index_entry(label, number)}" for number in (among[0], among[-1]))
        pipeline = self._store.redis.pipeline().zrangebylex(key(self._id, "index"), first, last)
        entries, is_archived = pipeline.hget(key(self._id), keys.ARCHIVED).execute()
        numbers = {int(entry.rpartition(b":")[2]) for entry in entries}
        if is_archived:
            numbers.update(filter(among.__contains__, self._read_archived(label, among[0] - 1, len(among))))
        return numbers

    def events(self, log: Log, after: int, limit: int) -> list[TournamentEvent]:
        """Up to `limit` entries of a log, skipping the first `after`."""
        events: list[TournamentEvent] = []
        moved = 0
        while wanted := min(BATCH, limit - len(events)):
            skip = after + len(events)
            records: Iterable[bytes]
            if skip < moved:
                records = self._read_archived(log, skip, min(wanted, moved - skip)).values()
            else:
                pipeline = self._store.redis.pipeline().hget(key(self._id), keys.archived_count(log))
                count, records = pipeline.lrange(key(self._id, log), skip - moved, skip - moved + wanted - 1).execute()
                if int(count or 0) > moved:  # the list in Redis begins later than was assumed
                    moved = int(count)
                    continue
            if not records:
                break
            events += map(_decode_event, records)
            self.pause()
        return events

    def standings(self, after: int, limit: int) -> list[bytes]:
        """Lines of the stored standings, for `decode_standing`. They are read at once, so that they agree."""
        name = key(self._id, "standings")
        in_redis, lines = self._store.redis.pipeline().exists(name).lrange(name, after, after + limit - 1).execute()
        return list(lines if in_redis else self._read_archived("standings", after, limit).values())

    def _read_archived(self, part: str, after: int, limit: int) -> dict[int, bytes]:
        return self._archive.read(archived.read_after, self._id, part, after, limit) if self._archive else {}
