"""What waits for each player: turns, invitations and the ends of games, numbered so that a cursor can follow them."""

import re
from typing import Literal

from msgspec import Struct

from service.domain.errors import Conflict, Invalid
from service.domain.game import AnyGame, Now
from service.store.codec import decode_game
from service.store.games import report_failure
from service.store.store import META, Store
from service.store.write import Write

ENDINGS_KEPT = 10_000
_CURSOR = re.compile(r"([0-9a-f]{8})-([0-9]{1,15})-([0-9]{1,15})")


class InboxEntry(Struct, frozen=True):
    kind: Literal["turn", "invitation", "ended"]
    game: AnyGame
    seat: int


class Inbox(Struct, frozen=True):
    now: Now
    entries: list[InboxEntry]
    cursor: str
    more: bool


def waiting_key(player: str) -> str:
    return f"gn:waiting:{player}"


def _ended_key(player: str) -> str:
    return f"gn:ended:{player}"


def awaited_in(game: AnyGame | None) -> dict[int, str]:
    """The player whom each seat waits for, to move or to answer an invitation."""
    if game is None:
        return {}
    if game.status == "waiting":
        return {n: seat.player for n, seat in enumerate(game.seats) if seat.player and seat.status == "invited"}
    return {n: player for n in game.to_move if (player := game.seats[n].player)}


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
            if held.player and held.status != "invited":
                write.commands.append(("ZREMRANGEBYRANK", _ended_key(held.player), 0, -ENDINGS_KEPT))
                write.numbered.append((_ended_key(held.player), f"{game.id}:{seat}"))
                news.append(held.player)
    return news


def remove(write: Write, game: AnyGame) -> None:
    write.commands += [("ZREM", _ended_key(s.player), f"{game.id}:{n}") for n, s in enumerate(game.seats) if s.player]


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
    known, waiting_from, ended_from = ("", "0", "+inf") if cursor is None else _parse_cursor(cursor)
    wall, outage, epoch, latest, reached, *rows = store.run_script(
        "read_inbox", waiting_key(player), _ended_key(player), waiting_from, ended_from, limit
    )
    if known:
        _require_known((known, waiting_from, ended_from), epoch, latest)
    entries = []
    for member, record in zip(rows[::2], rows[1::2], strict=True):
        if not record:
            continue
        id, _, seat = member.decode().rpartition(":")
        try:
            game = decode_game(record)
        except Exception as error:
            report_failure(id, error)
            continue
        if not game.has_rules:  # it has no view for a bot to answer
            continue
        entries.append(InboxEntry("ended" if game.over else "turn" if game.turn else "invitation", game, int(seat)))
    ended_to = max(reached, int(ended_from)) if known else latest
    return Inbox(Now(wall, outage), entries, f"{epoch.decode()}-{reached}-{ended_to}", reached < latest)
