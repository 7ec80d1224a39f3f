"""Where a club is kept. Each part is the key `gn:club:<id>:<part>`.

head      a hash: the `record`, and the `rev` that guards every part
members   a hash of the rows, by id
listed    a sorted set of every row's id, by its number; `joined` is another, of those who have joined
players   a hash from a player's id to their row's
audit     a list
contests  a set of the ids of the contests that it holds
"""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, msgpack

from service.domain.access import Role
from service.domain.access.contests import Contest
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import Club, ClubEvent, ClubMember, team_group
from service.domain.webhooks.model import WebhookSubject, announcements_of
from service.store.announcements import announcement_write
from service.store.codec import encode
from service.store.notices import notice_write
from service.store.roles import groups_of, role_write
from service.store.store import Store
from service.store.write import Write

PUBLIC = "public"
ALL = "all"

_HOSTING = "gn:clubs-hosting"
_PARTS = ("head", "members", "listed", "joined", "players", "audit", "contests")
_ROWS_AT_A_TIME = 250

_decode_club = msgpack.Decoder(Club).decode
_decode_member = msgpack.Decoder(ClubMember).decode
_decode_event = msgpack.Decoder(ClubEvent).decode


def key(id: str, part: str = "head") -> str:
    return f"gn:club:{id}:{part}"


def _list_key(scope: str) -> str:
    """The ids of clubs: `ALL`, the `PUBLIC` ones, or those that the player with this id has joined or is invited to."""
    return f"gn:clubs:{scope}"


def _founded_key(player: str) -> str:
    return f"gn:clubs-founded:{player}"


class StoredClub(Struct, frozen=True):
    club: Club
    rev: bytes


def load_club(store: Store, id: str) -> StoredClub | None:
    record, rev = store.execute("HMGET", key(id), "record", "rev")
    return StoredClub(_decode_club(record), rev) if record else None


def newest_clubs(store: Store, scope: str, before: str | None = None, count: int = -1) -> list[Club]:
    """The clubs of a scope that are older than `before`, newest first. By default all of them."""
    pipeline = store.redis.pipeline()
    for id in store.redis.zrevrangebylex(_list_key(scope), f"({before}" if before else "+", "-", 0, count):
        pipeline.hget(key(id.decode()), "record")
    return [_decode_club(record) for record in pipeline.execute() if record]


def count_founded(store: Store, player: str) -> int:
    return int(store.execute("SCARD", _founded_key(player)))


def is_in_hosting_club(store: Store, player: str) -> bool:
    """Whether the player has joined a club that the operator has approved for hosting."""
    groups = groups_of(store, player)
    return bool(groups) and any(store.execute("SMISMEMBER", _HOSTING, *groups))


def holds_contests(store: Store, id: str) -> bool:
    return bool(store.execute("EXISTS", key(id, "contests")))


def contests_among(store: Store, id: str, lists: Iterable[str]) -> set[str]:
    """The club's contests whose ids are in any of the sorted sets with these keys."""
    return {contest.decode() for one in lists for contest in store.execute("ZINTER", 2, one, key(id, "contests"))}


def lists_others(store: Store, lists: Iterable[str], contests: set[str]) -> bool:
    """Whether any of the sorted sets with these keys holds a contest that is not one of these."""
    return any(id.decode() not in contests for one in lists for id in store.redis.zrange(one, 0, len(contests)))


def contest_write(contest: Contest, *, held: bool) -> Write:
    """Note that the contest's club, if it has one, now holds it or no longer does."""
    if contest.club is None:
        return Write()
    return Write(commands=[("SADD" if held else "SREM", key(contest.club, "contests"), contest.id)])


def read_audit(store: Store, id: str, after: int, limit: int) -> list[ClubEvent]:
    return [_decode_event(record) for record in store.execute("LRANGE", key(id, "audit"), after, after + limit - 1)]


class ClubRows:
    """A club's stored members."""

    def __init__(self, store: Store, id: str) -> None:
        self._store, self._id = store, id

    def member(self, id: str) -> ClubMember | None:
        return next(iter(self._load([id])), None)

    def member_of(self, player: str) -> ClubMember | None:
        id = self._store.execute("HGET", key(self._id, "players"), player)
        return self.member(id.decode()) if id else None

    def members(
        self, after: int = 0, *, joined_only: bool = False, at_a_time: int = _ROWS_AT_A_TIME
    ) -> Iterator[ClubMember]:
        """The rows numbered above `after`, oldest first. They are fetched as they are needed."""
        index = key(self._id, "joined" if joined_only else "listed")
        count = min(at_a_time, _ROWS_AT_A_TIME)
        while ids := self._store.execute("ZRANGEBYSCORE", index, f"({after}", "+inf", "LIMIT", 0, count):
            yield from self._load(ids)
            after = int(ids[-1][1:])

    def _load(self, ids: Sequence[str | bytes]) -> list[ClubMember]:
        records = self._store.execute("HMGET", key(self._id, "members"), *ids)
        return [_decode_member(record) for record in records if record]


def club_write(stored: StoredClub | None, book: ClubBook) -> Write:
    """All that the book changed. `stored` is None for a new club."""
    club = book.club
    write = Write().put(key(club.id), stored.rev if stored else "", encode(club))
    if stored is None:
        write.commands += [("ZADD", _list_key(scope), 0, club.id) for scope in _scopes(club)]
        if club.creator:
            write.commands.append(("SADD", _founded_key(club.creator), club.id))
    write.commands.append(("SADD" if club.hosting else "SREM", _HOSTING, club.id))
    # Every old entry goes before any new one is added, because a player may have moved from one row to another.
    for id, member in book.changed.items():
        if old := book.stored.get(id):
            write.add(_unlink_player(club.id, old))
            write.commands.append(("ZREM", key(club.id, "joined"), id))
        if member is None:
            write.commands += [("HDEL", key(club.id, "members"), id), ("ZREM", key(club.id, "listed"), id)]
        book.pause()
    for member in filter(None, book.changed.values()):
        write.add(_member_write(club.id, member))
        book.pause()
    for event in book.events:
        write.commands.append(("RPUSH", key(club.id, "audit"), encode(event)))
        book.pause()
    news = announcements_of(WebhookSubject("club", club.id, club.name), book.events)
    write.add(announcement_write(news, [], book.now))
    for player, notice in book.notices:
        write.add(notice_write(player, notice))
        book.pause()
    return write


def deletion_write(stored: StoredClub, members: Iterable[ClubMember]) -> Write:
    club = stored.club
    write = Write(guards=[(key(club.id), stored.rev)])
    for member in members:
        write.add(_unlink_player(club.id, member))
    write.commands.append(("SREM", _HOSTING, club.id))
    write.commands += [("UNLINK", key(club.id, part)) for part in _PARTS]
    write.commands += [("ZREM", _list_key(scope), club.id) for scope in _scopes(club)]
    if club.creator:
        write.commands.append(("SREM", _founded_key(club.creator), club.id))
    return write


def _scopes(club: Club) -> list[str]:
    return [ALL] if club.private else [ALL, PUBLIC]


def _roles(club: str, member: ClubMember) -> dict[str, Role]:
    """The roles that this row gives its player, by group."""
    if not member.joined:
        return {}
    return {club: member.role, team_group(club, member.team): "member"} if member.team else {club: member.role}


def _member_write(club: str, member: ClubMember) -> Write:
    write = Write(commands=[("HSET", key(club, "members"), member.id, encode(member))])
    write.commands.append(("ZADD", key(club, "listed"), member.number, member.id))
    if member.joined:
        write.commands.append(("ZADD", key(club, "joined"), member.number, member.id))
    if player := member.player:
        write.commands += [("HSET", key(club, "players"), player, member.id), ("ZADD", _list_key(player), 0, club)]
        for group, role in _roles(club, member).items():
            write.add(role_write(player, group, role))
    return write


def _unlink_player(club: str, member: ClubMember) -> Write:
    write = Write()
    if player := member.player:
        write.commands += [("HDEL", key(club, "players"), player), ("ZREM", _list_key(player), club)]
        for group in _roles(club, member):
            write.add(role_write(player, group, None))
    return write
