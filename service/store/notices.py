"""Each player's latest notices. They are numbered by the same sequence as the inbox, so one cursor follows both."""

from collections.abc import Sequence

from msgspec import Struct, json

from service.domain.game import AnyGame, Now
from service.domain.notices import Notice
from service.store.inbox import is_tournament_entry, waiting_key
from service.store.store import Store
from service.store.write import Write

NOTICES_KEPT = 200

_decode = json.Decoder(Notice).decode


class OpenSeat(Struct, frozen=True):
    """A seat that waits for the player, to move or to answer an invitation."""

    game: str
    seat: int


class FeedReading(Struct, frozen=True):
    now: Now
    epoch: str
    entries: list[Notice | OpenSeat]
    """Oldest first."""
    reached: int
    """The number up to which everything has been read."""
    latest: int
    """The last number that the store has given out."""
    waiting: int
    """How many seats and invitations to tournaments wait for the player in all."""


def _key(player: str) -> str:
    return f"gn:notices:{player}"


def notice_write(player: str, notice: Notice) -> Write:
    """Add this to the write that makes the notice true."""
    trim = ("ZREMRANGEBYRANK", _key(player), 0, -NOTICES_KEPT)
    return Write(commands=[trim], numbered=[(_key(player), json.encode(notice).decode())], wake=[player])


def forgetting_write(store: Store, games: Sequence[AnyGame]) -> Write:
    """Removes the notices about these games, which are being deleted."""
    ids = {game.id for game in games}
    players = {player for game in games for player in (game.creator, *(seat.player for seat in game.seats)) if player}
    write = Write()
    for player in players:
        kept = store.execute("ZRANGE", _key(player), 0, -1)
        write.commands += [("ZREM", _key(player), record) for record in kept if _decode(record).game in ids]
    return write


def read_feed(store: Store, player: str, after: int | None, limit: int) -> FeedReading:
    """The first `limit` entries numbered above `after`, or without it the last `limit`."""
    start = "" if after is None else after
    wall, outage, epoch, latest, waiting, seats, notices = store.run_script(
        "read_feed", waiting_key(player), _key(player), start, limit + 1
    )
    numbered: dict[int, Notice | OpenSeat | None] = {}  # an invitation to a tournament has a notice of its own
    for member, number in zip(seats[::2], seats[1::2], strict=True):
        game, _, seat = member.decode().rpartition(":")
        numbered[int(number)] = None if is_tournament_entry(member) else OpenSeat(game, int(seat))
    for member, number in zip(notices[::2], notices[1::2], strict=True):
        numbered[int(number)] = _decode(member)
    numbers = sorted(numbered)[-limit:] if after is None else sorted(numbered)[:limit]
    reached = numbers[-1] if len(numbered) > limit and after is not None else latest
    entries = [entry for number in numbers if (entry := numbered[number]) is not None]
    return FeedReading(Now(wall, outage), epoch.decode(), entries, reached, latest, waiting)


def deletion_write(player: str) -> Write:
    return Write(commands=[("DEL", _key(player))])
