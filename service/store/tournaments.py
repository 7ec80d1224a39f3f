"""Tournaments in the store. The revision of the head guards all the rest.

A step reads the head, the entrants and the matches in hand, and writes what it changed, so its cost does not grow
with the number of games played.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cached_property
from math import ceil
from typing import Any

from msgspec import msgpack

from service.domain.game import Now
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Match, RoundPlan, Tournament, TournamentEvent, number_of
from service.store import queues
from service.store.codec import encode
from service.store.store import Store
from service.store.write import Write

_head = msgpack.Decoder(Tournament).decode
_entrant = msgpack.Decoder(Entrant).decode
_match = msgpack.Decoder(Match).decode
_event = msgpack.Decoder(TournamentEvent).decode


class Stale(Exception):
    """The tournament changed while it was being read."""


def _key(id: str, part: str = "head") -> str:
    return f"gn:tournament:{id}:{part}"


def _index_key(scope: str) -> str:
    """The ids of the tournaments that have a status, or in which a player has a part."""
    return f"gn:tournaments:{scope}"


def _in_order(records: Iterable[bytes], decode: Any) -> list[Any]:
    return sorted(map(decode, records), key=lambda item: number_of(item.id))


class StoredTournament:
    """A tournament at one revision. It is also its ledger's archive."""

    def __init__(self, store: Store, rev: bytes, tournament: Tournament) -> None:
        self.rev, self.tournament = rev, tournament
        self._store = store

    def _read(self, command: str, part: str) -> Any:
        id = self.tournament.id
        rev, answer = (
            self._store.redis.pipeline().hget(_key(id), "rev").execute_command(command, _key(id, part)).execute()
        )
        if rev != self.rev:
            raise Stale
        return answer

    @cached_property
    def matches(self) -> list[Match]:
        return _in_order(self._read("HVALS", "matches"), _match)

    @cached_property
    def plan(self) -> RoundPlan | None:
        record = self._read("GET", "plan")
        return msgpack.decode(record, type=RoundPlan) if record else None


def load_ledger(store: Store, id: str, now: Now) -> tuple[StoredTournament, Ledger] | None:
    pipeline = store.redis.pipeline().hmget(_key(id), "rev", "record")
    (rev, record), entrants, current = pipeline.hvals(_key(id, "entrants")).hvals(_key(id, "current")).execute()
    if not record:
        return None
    stored = StoredTournament(store, rev, _head(record))
    return stored, Ledger(stored.tournament, _in_order(entrants, _entrant), map(_match, current), stored, now)


def ledger_write(stored: StoredTournament | None, ledger: Ledger, due: datetime | None) -> Write:
    """All that the ledger changed but its games, and when the tournament next needs a step."""
    tournament, id = ledger.tournament, ledger.tournament.id
    write = Write()
    if due is None:
        write.unschedule(queues.TOURNAMENTS, id)
    else:
        write.schedule(queues.TOURNAMENTS, id, ceil(round(due.timestamp() * 1000, 2)), notify=due <= ledger.now.date)
    if stored and tournament == stored.tournament and not ledger.changed_matches and not ledger.new_plan:
        write.guards.append((_key(id), stored.rev))
        return write

    write.put(_key(id), stored.rev if stored else "", encode(tournament)).wake.append(id)
    commands = write.commands
    for entrant in ledger.changed_entrants.values():
        commands.append(("HSET", _key(id, "entrants"), entrant.id, encode(entrant)))
        commands += [("ZADD", _index_key(member.player), 0, id) for member in entrant.members if member.player]
    for match in ledger.changed_matches.values():
        commands.append(("HSET", _key(id, "matches"), match.id, record := encode(match)))
        if not ledger.is_settled(match):
            commands.append(("HSET", _key(id, "current"), match.id, record))
    commands += [("HDEL", _key(id, "current"), m.id) for m in ledger.current.values() if ledger.is_settled(m)]
    if ledger.new_plan:
        commands.append(("SET", _key(id, "plan"), encode(ledger.new_plan)))
    for event in ledger.events:
        commands += [
            ("RPUSH", _key(id, log), encode(event)) for log in (("events", "audit") if event.by else ("events",))
        ]
    if stored is None or stored.tournament.status != tournament.status:
        _reindex(write, stored.tournament if stored else None, tournament)
    return write


def _reindex(write: Write, before: Tournament | None, tournament: Tournament) -> None:
    if before:
        write.commands.append(("ZREM", _index_key(before.status), tournament.id))
    write.commands.append(("ZADD", _index_key(tournament.status), 0, tournament.id))
    if organiser := tournament.organiser.player:
        write.commands.append(("ZADD", _index_key(organiser), 0, tournament.id))
        write.commands.append(("SREM" if tournament.over else "SADD", f"gn:organising:{organiser}", tournament.id))


def count_open_tournaments(store: Store, organiser: str) -> int:
    return int(store.redis.scard(f"gn:organising:{organiser}"))


def load_heads(store: Store, ids: Sequence[str]) -> list[Tournament]:
    pipeline = store.redis.pipeline()
    for id in ids:
        pipeline.hget(_key(id), "record")
    return [_head(record) for record in pipeline.execute() if record]


def newest(store: Store, scopes: Iterable[str], before: str | None, count: int) -> list[str]:
    """The newest tournaments that are older than `before`. A scope is a status or a player's id."""
    pipeline = store.redis.pipeline()
    for scope in scopes:
        pipeline.zrevrangebylex(_index_key(scope), f"({before}" if before else "+", "-", 0, count)
    return [id.decode() for id in sorted((id for shelf in pipeline.execute() for id in shelf), reverse=True)[:count]]


def load_field(
    store: Store, id: str, matches: Sequence[str] | None
) -> tuple[Tournament, dict[str, Entrant], list[Match]] | None:
    """The head, the entrants and those of these matches that exist (None for all), as of one moment."""
    pipeline = store.redis.pipeline().hget(_key(id), "record").hvals(_key(id, "entrants"))
    if matches is None:
        pipeline.hvals(_key(id, "matches"))
    elif matches:
        pipeline.hmget(_key(id, "matches"), matches)
    record, entrants, *found = pipeline.execute()
    if not record:
        return None
    field = {entrant.id: entrant for entrant in _in_order(entrants, _entrant)}
    return _head(record), field, _in_order(filter(None, found[0] if found else ()), _match)


def load_events(
    store: Store, id: str, skip: int, limit: int, *, audit: bool = False
) -> tuple[Tournament, list[TournamentEvent]] | None:
    """The head, and a run of its events or of its audit log."""
    pipeline = store.redis.pipeline().hget(_key(id), "record")
    record, events = pipeline.lrange(_key(id, "audit" if audit else "events"), skip, skip + limit - 1).execute()
    return (_head(record), list(map(_event, events))) if record else None
