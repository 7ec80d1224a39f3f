"""Loading a tournament's ledger, and the write that stores what the ledger changed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from math import ceil
from typing import TypeVar

from msgspec import msgpack

from service.domain.tournaments.ledger import Allowance, Ledger
from service.domain.tournaments.model import Entrant, Match, RoundPlan, Tournament, number_of
from service.domain.tournaments.standings import Standing
from service.domain.webhooks.model import WebhookSubject, announcements_of
from service.store import queues
from service.store.announcements import announcement_write
from service.store.codec import encode
from service.store.competitions import part_ended_write
from service.store.roles import Roles
from service.store.store import Store
from service.store.tournaments import keys
from service.store.tournaments.entrants import links_write
from service.store.tournaments.keys import key
from service.store.tournaments.records import TournamentRecords, decode_entrant, decode_match
from service.store.write import Argument, Write, new_rev

Numbered = TypeVar("Numbered", Entrant, Match)

_ARGUMENTS_PER_COMMAND = 1000


class Stale(Exception):
    """The tournament changed while it was being read."""


class LedgerSource:
    """What a ledger is loaded from, and reads later. All of it is of one revision, or else it raises `Stale`."""

    def __init__(self, store: Store, records: TournamentRecords, budget: int) -> None:
        """`budget` is how many games one organiser's tournaments may hold together."""
        self.stored = records.stored
        self.guards: list[tuple[str, str | bytes]] = []
        """What has been read apart from the tournament, and must still hold at the commit."""
        self._store, self._records, self._budget, self._id = store, records, budget, records.tournament.id

    def open_ledger(self) -> Ledger:
        pipeline = self._store.redis.pipeline().hget(key(self._id), "rev")
        rev, entrants, current = pipeline.hvals(key(self._id, "entrants")).hvals(key(self._id, "current")).execute()
        self._require_unchanged(rev)
        field, matches = self._in_order(entrants, decode_entrant), self._in_order(current, decode_match)
        return Ledger(self.stored.tournament, field, matches, self, self._store.now(), self._records.pause)

    def _in_order(self, records: Iterable[bytes], decode: Callable[[bytes], Numbered]) -> list[Numbered]:
        by_number = {}
        for record in records:
            item = decode(record)
            by_number[number_of(item.id)] = item
            self._records.pause()
        return [by_number[number] for number in sorted(by_number)]

    def _require_unchanged(self, rev: bytes | None) -> None:
        if rev != self.stored.rev:
            raise Stale

    def matches(self) -> Iterator[Match]:
        yield from self._records.matches()
        self._require_unchanged(self._store.execute("HGET", key(self._id), "rev"))

    def match(self, id: str) -> Match | None:
        return self._records.match(id)

    def is_in_club(self, player: str) -> bool:
        club = self.stored.tournament.terms.club
        return club is not None and Roles(self._store, player)(club) is not None

    @cached_property
    def plan(self) -> RoundPlan | None:
        rev, record = self._store.redis.pipeline().hget(key(self._id), "rev").get(key(self._id, "plan")).execute()
        self._require_unchanged(rev)
        return msgpack.decode(record, type=RoundPlan) if record else None

    @cached_property
    def allowance(self) -> Allowance | None:
        tournament = self.stored.tournament
        if (organiser := tournament.organiser.player) is None:
            return None  # the operator has no budget
        reserved, guard = reserved_games(self._store, organiser)
        self.guards.append(guard)
        return Allowance(self._budget, max(0, self._budget - reserved + tournament.budgeted_games))


def reserved_games(store: Store, organiser: str) -> tuple[int, tuple[str, str | bytes]]:
    """How many games an organiser's tournaments have reserved, and the guard that this is still so."""
    rev, reserved = store.execute("HMGET", keys.budget_key(organiser), "rev", "games")
    return int(reserved or 0), (keys.budget_key(organiser), rev or "")


def ledger_write(source: LedgerSource | None, ledger: Ledger, due: datetime | None) -> Write:
    """All that the ledger changed apart from its games, and the work that follows. `due` is the next step's time."""
    tournament, id = ledger.tournament, ledger.tournament.id
    before, rev = (source.stored.tournament, source.stored.rev) if source else (None, b"")
    write = Write(guards=list(source.guards) if source else [])
    _schedule_steps(write, ledger, due)
    if tournament == before and not (ledger.changed_entrants or ledger.changed_matches or ledger.new_plan):
        write.guards.append((key(id), rev))
        return write

    write.put(key(id), rev, encode(tournament)).wake.append(id)
    if before is None:
        write.commands.append(("HSET", key(id), keys.INDEXED, 1))
    if ledger.new_plan:
        write.commands.append(("SET", key(id, "plan"), encode(ledger.new_plan)))
    _put_entrants(write, ledger)
    write.add(links_write(ledger, before))
    _put_matches(write, ledger)
    _put_events(write, ledger)
    news = announcements_of(WebhookSubject("tournament", id, tournament.terms.name), ledger.events)
    write.add(announcement_write(news, [tournament.contest.club, tournament.competition], ledger.now))
    if before is None or before.status != tournament.status:
        _update_lists(write, before, tournament)
    charge_budget(write, tournament, tournament.budgeted_games - (before.budgeted_games if before else 0))
    if tournament.over:
        write.schedule(queues.ENDED_TOURNAMENTS, id, ledger.now.wall)
    if tournament.competition and (tournament.over or (before and before.over)):
        write.add(part_ended_write(tournament.competition, ledger.now.wall))
    return write


def standings_write(tournament: Tournament, lines: Sequence[Standing]) -> Write:
    """Store the standings of this version of the tournament.

    It has no guard, since a running tournament changes faster than they are worked out. If they are out of date by now,
    their version says so.
    """
    id = tournament.id
    write = Write(
        commands=[("DEL", key(id, "standings")), ("HSET", key(id), keys.STANDINGS_VERSION, tournament.version)]
    )
    _add_in_parts(write, "RPUSH", key(id, "standings"), [encode(line) for line in lines])
    write.wake.append(keys.standings_topic(id))
    return write


def charge_budget(write: Write, tournament: Tournament, games: int) -> None:
    """Add to what the tournament's organiser has reserved. `games` may be negative."""
    if games and (organiser := tournament.organiser.player):
        name = keys.budget_key(organiser)
        write.commands += [("HINCRBY", name, "games", games), ("HSET", name, "rev", new_rev())]


def _schedule_steps(write: Write, ledger: Ledger, due: datetime | None) -> None:
    id = ledger.tournament.id
    if due is None:
        write.unschedule(queues.TOURNAMENTS, id)
    else:
        write.schedule(queues.TOURNAMENTS, id, ceil(round(due.timestamp() * 1000, 2)), notify=due <= ledger.now.date)
    if ledger.awaits_pairing:
        write.schedule(queues.PAIRINGS, id, ledger.now.wall, notify=True)
    else:
        write.unschedule(queues.PAIRINGS, id)


def _add_in_parts(write: Write, command: str, name: str, arguments: Sequence[Argument]) -> None:
    """Add a command with any number of arguments, none included. Pairs of arguments stay together."""
    for start in range(0, len(arguments), _ARGUMENTS_PER_COMMAND):
        write.commands.append((command, name, *arguments[start : start + _ARGUMENTS_PER_COMMAND]))


def _put_entrants(write: Write, ledger: Ledger) -> None:
    id = ledger.tournament.id
    records: list[Argument] = []
    for entrant in ledger.changed_entrants.values():
        records += [entrant.id, encode(entrant)]
        ledger.pause()
    _add_in_parts(write, "HSET", key(id, "entrants"), records)


def _put_matches(write: Write, ledger: Ledger) -> None:
    id = ledger.tournament.id
    changed: list[Argument] = []
    current: list[Argument] = []
    settled: list[Argument] = []
    index: list[Argument] = []
    for match in ledger.current.values():
        pair: list[Argument] = [match.id, encode(match)] if match.id in ledger.changed_matches else []
        changed += pair
        if ledger.is_settled(match):
            settled.append(match.id)
        else:
            current += pair
        ledger.pause()
    for match in ledger.new_matches():
        for label in keys.labels_of(match):
            index += [0, keys.index_entry(label, number_of(match.id))]
        ledger.pause()
    _add_in_parts(write, "HSET", key(id, "matches"), changed)
    _add_in_parts(write, "HSET", key(id, "current"), current)
    _add_in_parts(write, "HDEL", key(id, "current"), settled)
    _add_in_parts(write, "ZADD", key(id, "index"), index)


def _put_events(write: Write, ledger: Ledger) -> None:
    events, audit = [], []
    for event in ledger.events:
        events.append(record := encode(event))
        if event.by:
            audit.append(record)
        ledger.pause()
    _add_in_parts(write, "RPUSH", key(ledger.tournament.id, "events"), events)
    _add_in_parts(write, "RPUSH", key(ledger.tournament.id, "audit"), audit)


def _update_lists(write: Write, before: Tournament | None, tournament: Tournament) -> None:
    private = tournament.terms.private
    if before:
        write.commands.append(("ZREM", keys.list_key(keys.status_scope(before.status, private)), tournament.id))
    write.commands.append(("ZADD", keys.list_key(keys.status_scope(tournament.status, private)), 0, tournament.id))
    if club := tournament.terms.club:
        write.commands.append(("ZADD", keys.list_key(club), 0, tournament.id))
    if organiser := tournament.organiser.player:
        write.commands.append(("ZADD", keys.list_key(organiser), 0, tournament.id))
        write.commands.append(("SREM" if tournament.over else "SADD", keys.unfinished_key(organiser), tournament.id))
