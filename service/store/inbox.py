"""What waits for each player: turns, invitations and the ends of games, numbered so that a cursor can follow them."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from service.archive.errors import ArchiveUnavailable
from service.archive.games import Ending, endings_of
from service.domain.errors import Conflict, Invalid
from service.domain.game import AnyGame, Now
from service.store.codec import decode_game
from service.store.games import NO_LOG, load_readable_games, report_failure
from service.store.store import META, Store
from service.store.write import Write

ENDINGS_KEPT = 10_000
_CURSOR = re.compile(r"([0-9a-f]{8})-([0-9]{1,15})-([0-9]{1,15})")


class InboxEntry(Struct, frozen=True):
    kind: Literal["turn", "invitation", "ended"]
    game: AnyGame
    seat: int


class TournamentEntry(Struct, frozen=True):
    """An invitation to a tournament."""

    tournament: str
    entrant: str


class Inbox(Struct, frozen=True):
    now: Now
    entries: list[InboxEntry]
    cursor: str
    more: bool
    tournaments: list[TournamentEntry]


def waiting_key(player: str) -> str:
    return f"gn:waiting:{player}"


def is_tournament_entry(member: bytes) -> bool:
    """What waits for a player is a game's id and a seat's number, or a tournament's id and an entrant's, as `e7`."""
    return b":e" in member


def _ended_key(player: str) -> str:
    return f"gn:ended:{player}"


def awaited_in(game: AnyGame | None) -> dict[int, str]:
    """The player whom each seat waits for, to move or to answer an invitation."""
    if game is None:
        return {}
    if game.status == "waiting":
        return {n: seat.player for n, seat in enumerate(game.seats) if seat.player and seat.status == "invited"}
    return {n: player for n in game.to_move if (player := game.seats[n].player) and not game.seats[n].hosted}


def update(write: Write, before: AnyGame | None, game: AnyGame) -> list[str]:
    """Bring the players' inboxes up to date. Gives the players who have news."""
    earlier, awaited, news = awaited_in(before), awaited_in(game), []
    for seat, player in earlier.items():
        if seat not in awaited:
            write.commands.append(("ZREM", waiting_key(player), f"{game.id}:{seat}"))
    for seat, player in awaited.items():
        if seat not in earlier or (before and before.turn != game.turn):
            write.numbered.append((waiting_key(player), f"{game.id}:{seat}"))
            news.append(player)
    if game.over and not (before and before.over):
        for seat, held in enumerate(game.seats):
            if held.player and held.status != "invited" and not held.hosted:
                write.commands.append(("ZREMRANGEBYRANK", _ended_key(held.player), 0, -ENDINGS_KEPT))
                write.numbered.append((_ended_key(held.player), f"{game.id}:{seat}"))
                news.append(held.player)
    return news


def remove(write: Write, game: AnyGame) -> None:
    write.commands += [("ZREM", _ended_key(s.player), f"{game.id}:{n}") for n, s in enumerate(game.seats) if s.player]


def ending_numbers(store: Store, games: Sequence[AnyGame]) -> dict[str, dict[int, int]]:
    """By game and seat: the number of the game's end in that player's inbox, if Redis still has it."""
    seats = [(game.id, n, seat.player) for game in games for n, seat in enumerate(game.seats) if seat.player]
    pipeline = store.redis.pipeline(transaction=False)
    for id, seat, player in seats:
        pipeline.zscore(_ended_key(player), f"{id}:{seat}")
    numbers: dict[str, dict[int, int]] = {game.id: {} for game in games}
    for (id, seat, _), number in zip(seats, pipeline.execute(), strict=True):
        if number is not None:
            numbers[id][seat] = int(number)
    return numbers


def note_archived(write: Write, endings: Sequence[Ending]) -> None:
    """Keep each player's highest number that is in the archive, so that a reader who is past it needs no SQL."""
    write.commands += [("ZADD", "gn:endings-archived", "GT", ending.number, ending.player) for ending in endings]


def _parse_cursor(cursor: str) -> tuple[str, ...]:
    """A cursor holds the store's epoch, and how far turns and endings have each been read."""
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise Invalid("after", "This is not a cursor. Send the `cursor` of the last answer, or none.")
    return parts.groups()


def check_cursor(store: Store, cursor: str) -> None:
    """Refuse a cursor that `read` would refuse."""
    parts = _parse_cursor(cursor)
    epoch, latest = store.execute("HMGET", META, "epoch", "sequence")
    _require_known(parts, epoch, int(latest or 0))


def _require_known(cursor: tuple[str, ...], epoch: bytes, latest: int) -> None:
    its_epoch, waiting_from, ended_from = cursor
    if its_epoch != epoch.decode() or int(waiting_from) > latest or int(ended_from) > latest:
        raise Conflict("resync", "The store does not know this cursor. Ask again without `after`.")


def read(store: Store, player: str, cursor: str | None, limit: int) -> Inbox:
    """What is new since the cursor. Without one: all that waits, and no endings from before now."""
    if cursor is None:
        page = _read_page(store, player, 0, None, limit)
        return _inbox(page, page.reached, page.latest)
    parts = _parse_cursor(cursor)
    waiting_from, ended_from = int(parts[1]), int(parts[2])
    page = _read_page(store, player, waiting_from, ended_from, limit)
    _require_known(parts, page.epoch, page.latest)
    if page.numbers is not None:
        try:
            page = _with_archived_endings(store, player, page, ended_from, limit)
        except ArchiveUnavailable:  # play goes on, and the endings are given once the archive is back
            page = _read_page(store, player, waiting_from, None, limit)
            return _inbox(page, page.reached, ended_from)
    return _inbox(page, max(page.reached, waiting_from), max(page.reached, ended_from))


class _Page(Struct, frozen=True):
    """The answer of `lua/read_inbox.lua`."""

    now: Now
    epoch: bytes
    latest: int
    reached: int
    numbers: list[int] | None
    entries: list[InboxEntry | None]
    """None where the game is gone or cannot be read."""
    tournaments: list[TournamentEntry]


def _read_page(store: Store, player: str, waiting_from: int, ended_from: int | None, limit: int) -> _Page:
    starts = waiting_from, "+inf" if ended_from is None else ended_from
    wall, outage, epoch, latest, reached, numbers, *rows = store.run_script(
        "read_inbox", waiting_key(player), _ended_key(player), *starts, limit, player
    )
    entries = list(map(_entry, rows[::2], rows[1::2]))
    tournaments = [TournamentEntry(*member.decode().split(":")) for member in rows[::2] if is_tournament_entry(member)]
    return _Page(Now(wall, outage), epoch, latest, reached, numbers, entries, tournaments)


def _entry(member: bytes, record: bytes | None) -> InboxEntry | None:
    if not record:
        return None
    id, _, seat = member.decode().rpartition(":")
    try:
        game = decode_game(record)
    except Exception as error:
        report_failure(id, error)
        return None
    return InboxEntry("ended" if game.over else "turn" if game.turn else "invitation", game, int(seat))


def _with_archived_endings(store: Store, player: str, page: _Page, ended_from: int, limit: int) -> _Page:
    """For a reader who has been away so long that some of their ended games have left Redis."""
    assert store.archive and page.numbers is not None
    archived = store.archive.read(endings_of, player, ended_from, page.reached, limit + 1)
    entries = dict(zip(page.numbers, page.entries, strict=True))
    numbers = sorted({*entries, *(ending.number for ending in archived)})
    reached = numbers[limit - 1] if len(numbers) > limit else page.reached
    archived = [ending for ending in archived if ending.number <= reached]
    games = load_readable_games(store, {ending.game: NO_LOG for ending in archived})[1]
    for ending in archived:
        stored = games.get(ending.game)
        entries[ending.number] = InboxEntry("ended", stored.game, ending.seat) if stored else None
    return replace(page, reached=reached, entries=[entries[number] for number in numbers[:limit]])


def _inbox(page: _Page, waiting_to: int, ended_to: int) -> Inbox:
    entries = [entry for entry in page.entries if entry and entry.game.has_rules]  # or a bot would have no view
    return Inbox(
        page.now,
        entries,
        f"{page.epoch.decode()}-{waiting_to}-{ended_to}",
        page.reached < page.latest,
        page.tournaments,
    )
