"""Reading and writing a ladder's records."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar, get_args

from msgspec import Raw, msgpack, structs

from service.domain.ladders.announcements import ladder_announcements
from service.domain.ladders.book import Book
from service.domain.ladders.model import Contender, Entrant, Ladder
from service.domain.ladders.standings import LadderStanding, standings
from service.store import queues
from service.store.announcements import announcement_write
from service.store.clubs import contest_write
from service.store.competitions import part_ended_write
from service.store.ladders import keys
from service.store.ladders.keys import Part, key
from service.store.notices import notice_write
from service.store.players import names_of
from service.store.roles import role_write
from service.store.store import Store
from service.store.write import Argument, Write

K = TypeVar("K", str, int)
V = TypeVar("V")

_RESULTS_AT_A_TIME = 50
"""A big ladder's results are megabytes, so they are read in pieces, between which Redis serves others."""

_decode_ladder = msgpack.Decoder(Ladder).decode
_decode_entrant = msgpack.Decoder(Entrant).decode
_decode_contender = msgpack.Decoder(Contender).decode
_decode_lines = msgpack.Decoder(list[Raw]).decode
_decode_line = msgpack.Decoder(LadderStanding).decode


def load_ladder(store: Store, id: str) -> Ladder | None:
    record = store.execute("HGET", key(id), "record")
    return _decode_ladder(record) if record else None


def load_entrant(store: Store, id: str, player: str) -> tuple[Entrant, Contender] | None:
    """One entrant with its current version, without the cost of the whole book."""
    if not (record := store.execute("HGET", key(id, "entrants"), player)):
        return None
    entrant = _decode_entrant(record)
    current = store.execute("HGET", key(id, "contenders"), entrant.current)
    return (entrant, _decode_contender(current)) if current else None


def count_change(store: Store, player: str) -> int:
    """How many changes there have been to this bot's entries in its current minute, with this one."""
    counter = f"gn:ladder-changes:{player}"
    return int(store.redis.pipeline().incr(counter).expire(counter, 60, nx=True).execute()[0])


def load_standings(store: Store, id: str, start: int, stop: int | None) -> tuple[list[LadderStanding], int] | None:
    """Some lines of the standings, and how many there are. Each commit stores them, so that reading is cheap."""
    if not (stored := store.execute("HGET", key(id), "standings")):
        return None
    lines = _decode_lines(stored)
    return [_decode_line(line) for line in lines[start:stop]], len(lines)


def load_book(store: Store, id: str) -> Book | None:
    """The ladder with its entrants and contenders, but without their results."""
    pipeline = store.redis.pipeline().hmget(key(id), "rev", "record")
    (rev, record), entrants, contenders = pipeline.hvals(key(id, "entrants")).hvals(key(id, "contenders")).execute()
    if not record:
        return None
    stored = Book(
        _decode_ladder(record),
        store.now(),
        entrants={entrant.player: entrant for entrant in map(_decode_entrant, entrants)},
        contenders={contender.number: contender for contender in map(_decode_contender, contenders)},
    )
    return replace(
        stored,
        entrants=dict(stored.entrants),
        contenders=dict(stored.contenders),
        results={},
        notices=[],
        stored=stored,
        rev=rev,
    )


def load_results(store: Store, book: Book, numbers: Collection[int]) -> None:
    """Add these contenders' results to the book. If they have changed since it was loaded, its commit will fail."""
    wanted = list(numbers)
    for start in range(0, len(wanted), _RESULTS_AT_A_TIME):
        some = wanted[start : start + _RESULTS_AT_A_TIME]
        found = store.execute("HMGET", key(book.ladder.id, "results"), *some)
        book.results.update((number, packed) for number, packed in zip(some, found, strict=True) if packed)
    if book.stored:
        book.stored.results = dict(book.results)


def find_contenders(store: Store, book: Book, numbers: Sequence[int]) -> list[Contender]:
    """These contenders, whether they are in the fit or shelved. A shelved one is given its player's present name."""
    found = dict(book.contenders)
    if shelved := [number for number in numbers if number not in found]:
        records = store.execute("HMGET", key(book.ladder.id, "shelved"), *shelved)
        old = [_decode_contender(record) for record in records if record]
        names = names_of(store, [one.player for one in old if one.player])
        found.update((one.number, structs.replace(one, name=names.get(one.player or "", ""))) for one in old)
    return [found[number] for number in numbers if number in found]


def book_write(book: Book) -> Write:
    """The write of all that has changed in the book. It fails if the ladder has changed, and has a worker step it."""
    return records_write(book).add(step_soon_write(book))


def step_soon_write(book: Book) -> Write:
    return Write().schedule(queues.LADDERS, book.ladder.id, book.now.wall, notify=True)


def records_write(book: Book) -> Write:
    """Like `book_write`, but the caller says when the next step is due."""
    stored = book.stored or Book(book.ladder, book.now)
    book.change_ladder(version=stored.ladder.version + 1)
    id, organiser = book.ladder.id, book.ladder.organiser
    write = Write(wake=[keys.topic(id)]).put(key(id), book.rev, msgpack.encode(book.ladder))
    commands = write.commands
    lines, competition = standings(book), book.ladder.competition
    commands.append(("HSET", key(id), "standings", msgpack.encode(lines)))
    write.add(announcement_write(ladder_announcements(book, lines), [book.ladder.contest.club, competition], book.now))
    if competition and book.ladder.status == "ended":
        write.add(part_ended_write(competition, book.now.wall))
    for player, entrant in _changed(stored.entrants, book.entrants):
        commands.append(("HSET", key(id, "entrants"), player, msgpack.encode(entrant)))
        if player not in stored.entrants:
            commands += [("ZADD", keys.of_player(one), 0, id) for one in {player, entrant.owner}]
    for number, contender in _changed(stored.contenders, book.contenders):
        commands.append(("HSET", key(id, "contenders"), number, msgpack.encode(contender)))
    for number, packed in _changed(stored.results, book.results):
        commands.append(("HSET", key(id, "results"), number, packed))
    commands += _shelving(stored, book)
    if book.stored is None and organiser:
        commands += [("ZADD", index, 0, id) for index in _indexes(book.ladder)]
        if book.ladder.contest.audience == id and organiser.player:
            write.add(role_write(organiser.player, id, "owner"))  # its games have no creator to show them to
        if organiser.player:
            commands.append(("ZADD", keys.of_player(organiser.player), 0, id))
            commands.append(("SADD", keys.organised_by(organiser.player), id))
    for player, notice in book.notices:
        write.add(notice_write(player, notice))
    return write


def _indexes(ladder: Ladder) -> list[str]:
    """The lists that it is in, besides its players'. A club's is kept as a player's is."""
    indexes = [keys.of_player(ladder.terms.club)] if ladder.terms.club else []
    return [*indexes, keys.ALL]


def invitation_write(id: str, player: str, *, invited: bool) -> Write:
    """Let a player see a private ladder, or no longer. It outlasts the ladder, as the ladder's games do."""
    write = role_write(player, id, "member" if invited else None)
    write.commands.append(("ZADD", keys.of_player(player), 0, id) if invited else ("ZREM", keys.of_player(player), id))
    return write


def _changed(before: Mapping[K, V], after: Mapping[K, V]) -> Iterator[tuple[K, V]]:
    return ((name, value) for name, value in after.items() if value is not before.get(name))


def _shelving(stored: Book, book: Book) -> Iterator[tuple[Argument, ...]]:
    id = book.ladder.id
    for number in stored.contenders.keys() - book.contenders.keys():
        yield ("HSET", key(id, "shelved"), number, msgpack.encode(stored.contenders[number]))
        yield ("HDEL", key(id, "contenders"), number)
        yield ("HDEL", key(id, "results"), number)
    for player in stored.entrants.keys() - book.entrants.keys():
        yield ("HDEL", key(id, "entrants"), player)
        yield ("HDEL", key(id, "present"), player)
        yield ("ZREM", keys.of_player(player), id)


def deletion_write(book: Book) -> Write:
    """Its games stay, as any other games do."""
    id, organiser = book.ladder.id, book.ladder.organiser
    write = Write([(key(id), book.rev)], wake=[keys.topic(id)]).unschedule(queues.LADDERS, id)
    write.commands += [("DEL", key(id, part)) for part in (None, *get_args(Part))]
    write.commands += [("ZREM", index, id) for index in _indexes(book.ladder)]
    write.add(contest_write(book.ladder.contest, held=False))
    if book.ladder.competition:
        write.add(part_ended_write(book.ladder.competition, book.now.wall))
    players = {player for entrant in book.entrants.values() for player in (entrant.player, entrant.owner)}
    if organiser and organiser.player:
        players.add(organiser.player)
        write.commands.append(("SREM", keys.organised_by(organiser.player), id))
    write.commands += [("ZREM", keys.of_player(player), id) for player in players]
    return write


def newest(store: Store, player: str | None, before: str | None, count: int) -> list[str]:
    """The ids of a player's ladders, or of all but the public ones, in falling order."""
    index = keys.of_player(player) if player else keys.ALL
    return [id.decode() for id in store.redis.zrevrangebylex(index, f"({before}" if before else "+", "-", 0, count)]


def ladders_of(store: Store, player: str) -> list[str]:
    return [id.decode() for id in store.execute("ZRANGE", keys.of_player(player), 0, -1)]


def count_organised(store: Store, player: str) -> int:
    return int(store.execute("SCARD", keys.organised_by(player)))
