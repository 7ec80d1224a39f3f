"""Where a competition is kept. Each part is the key `gn:competition:<id>:<part>`.

head       a hash: the `record`, and the `rev` that guards every part
entrants   a hash, by id
stages     a hash of the stages' states, by id
events     a list
"""

from collections.abc import Callable
from datetime import datetime
from math import ceil

from msgspec import msgpack
from msgspec.structs import replace

from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.model import Competition, CompetitionEvent, Entrant, Stage
from service.domain.names import name_key
from service.domain.tournaments.model import number_of
from service.domain.webhooks.model import WebhookSubject, announcements_of
from service.store import queues
from service.store.announcements import announcement_write
from service.store.codec import encode
from service.store.notices import notice_write
from service.store.roles import role_write
from service.store.store import Store
from service.store.write import Write, new_rev

PUBLIC = "public"
ALL = "all"

_PARTS = ("head", "entrants", "stages", "events")

_decode_competition = msgpack.Decoder(Competition).decode
_decode_entrant = msgpack.Decoder(Entrant).decode
_decode_stage = msgpack.Decoder(Stage).decode
_decode_event = msgpack.Decoder(CompetitionEvent).decode


def key(id: str, part: str = "head") -> str:
    return f"gn:competition:{id}:{part}"


def topic(id: str) -> str:
    return f"competition:{id}"


def list_key(scope: str) -> str:
    """The ids of competitions: `ALL`, the `PUBLIC` ones, a club's, or those in which a player has a part."""
    return f"gn:competitions:{scope}"


def _organised_key(player: str) -> str:
    return f"gn:competitions-organised:{player}"


def _name_key(club: str | None, organiser: str | None, file_key: str) -> str:
    """A hash whose `record` is the id of the competition that has this `key` in its club, or else for its organiser."""
    return f"gn:competition-key:{club or organiser or ''}:{name_key(file_key)}"


def _own_name_key(competition: Competition) -> str:
    definition = competition.definition
    return _name_key(definition.club, competition.organiser.player, definition.key or "")


def find_by_key(store: Store, club: str | None, organiser: str | None, file_key: str) -> str | None:
    id = store.execute("HGET", _name_key(club, organiser, file_key), "record")
    return id.decode() if id else None


def load_competition(store: Store, id: str) -> Competition | None:
    record = store.execute("HGET", key(id), "record")
    return _decode_competition(record) if record else None


def load_book(store: Store, id: str) -> CompetitionBook | None:
    pipeline = store.redis.pipeline().hmget(key(id), "rev", "record")
    (rev, record), entrants, stages = pipeline.hvals(key(id, "entrants")).hgetall(key(id, "stages")).execute()
    if not record:
        return None
    competition = _decode_competition(record)
    in_order = sorted(map(_decode_entrant, entrants), key=lambda entrant: number_of(entrant.id))
    return CompetitionBook(
        competition,
        store.now(),
        entrants={entrant.id: entrant for entrant in in_order},
        stages={id.decode(): _decode_stage(state) for id, state in stages.items()},
        stored=competition,
        rev=rev,
    )


def read_events(store: Store, id: str, after: int, limit: int) -> list[CompetitionEvent]:
    return [_decode_event(record) for record in store.execute("LRANGE", key(id, "events"), after, after + limit - 1)]


def newest(store: Store, scopes: list[str], before: str | None, count: int) -> list[str]:
    """The ids of the newest competitions in any of these scopes that are older than `before`."""
    pipeline = store.redis.pipeline()
    for scope in scopes:
        pipeline.zrevrangebylex(list_key(scope), f"({before}" if before else "+", "-", 0, count)
    return sorted({id.decode() for ids in pipeline.execute() for id in ids}, reverse=True)[:count]


def count_organised(store: Store, player: str) -> int:
    return int(store.execute("SCARD", _organised_key(player)))


def book_write(book: CompetitionBook, due: datetime | None) -> Write:
    """All that the book changed. `due` is the time of the director's next step."""
    competition, id = book.competition, book.competition.id
    write = Write()
    if due is None:
        write.unschedule(queues.COMPETITIONS, id)
    else:
        write.schedule(queues.COMPETITIONS, id, ceil(round(due.timestamp() * 1000, 2)), notify=due <= book.now.date)
    if not book.has_changed():
        write.guards.append((key(id), book.rev))
        return write

    write.put(key(id), book.rev, encode(competition)).wake.append(topic(id))
    if book.stored is None:
        write.put(_own_name_key(competition), "", id.encode())
        write.commands += [("ZADD", list_key(scope), 0, id) for scope in _scopes(competition)]
        if organiser := competition.organiser.player:
            write.commands.append(("SADD", _organised_key(organiser), id))
            if competition.contest.audience == id:
                write.add(role_write(organiser, id, "owner"))  # a ladder's games have no creator to show them to
    for entrant in (book.entrants[changed] for changed in book.changed_entrants):
        write.commands.append(("HSET", key(id, "entrants"), entrant.id, encode(entrant)))
        for player in entrant.members:
            write.commands.append(("ZADD", list_key(player), 0, id))
            if competition.contest.audience == id:
                write.add(role_write(player, id, "member"))
    write.commands += [("HSET", key(id, "stages"), stage, encode(book.stages[stage])) for stage in book.changed_stages]
    for player, notice in book.notices:
        write.add(notice_write(player, notice))
    return write.add(_events_write(book))


def _events_write(book: CompetitionBook) -> Write:
    id, definition = book.competition.id, book.definition
    write = Write(commands=[("RPUSH", key(id, "events"), encode(event)) for event in book.events])
    news = announcements_of(WebhookSubject("competition", id, definition.name), book.events)
    return write.add(announcement_write(news, [definition.club], book.now))


def erasing_write(store: Store, book: CompetitionBook, erase: Callable[[str], str]) -> Write:
    """Rewrite the events that hold a deleted player's name."""
    id, write = book.competition.id, Write()
    for index, event in enumerate(read_events(store, id, 0, book.competition.version)):
        erased = replace(event, text=erase(event.text), by=event.by and erase(event.by))
        if erased != event:
            write.commands.append(("LSET", key(id, "events"), index, encode(erased)))
    return write


def _scopes(competition: Competition) -> list[str]:
    contest = competition.contest
    return list(filter(None, [ALL, None if contest.private else PUBLIC, contest.club, contest.organiser]))


def part_ended_write(competition: str, at: int) -> Write:
    """For the commit that ends, corrects or deletes a stage's tournament or ladder: have the competition take a step.

    The new revision makes a step that has already read the part start again, instead of cancelling this one.
    """
    write = Write(commands=[("HSET", key(competition), "rev", new_rev())])
    return write.schedule(queues.COMPETITIONS, competition, at, notify=True)


def forgetting_write(id: str) -> Write:
    """Undo what `part_ended_write` did for a competition that had been deleted."""
    return Write(commands=[("DEL", key(id))]).unschedule(queues.COMPETITIONS, id)


def deletion_write(book: CompetitionBook) -> Write:
    """Its tournaments and ladders stay, and so do the roles by which its entrants see them."""
    competition, id = book.competition, book.competition.id
    write = Write([(key(id), book.rev)], wake=[topic(id)]).unschedule(queues.COMPETITIONS, id)
    write.commands += [("DEL", key(id, part)) for part in _PARTS]
    write.commands.append(("DEL", _own_name_key(competition)))
    players = {player for entrant in book.entrants.values() for player in entrant.members}
    write.commands += [("ZREM", list_key(scope), id) for scope in (*_scopes(competition), *players)]
    if organiser := competition.organiser.player:
        write.commands.append(("SREM", _organised_key(organiser), id))
    return write
