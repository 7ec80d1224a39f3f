"""Bots' logs: in Redis while their game is played, and in the archive soon after it ends."""

from collections.abc import Sequence

from msgspec import msgpack

from service.archive import hosting as rows
from service.domain.game import AnyGame, Now
from service.domain.hosting.logs import RecentFault, TurnLog
from service.store import queues
from service.store.store import Store
from service.store.write import Write

FAULTS_KEPT = 20

_decode_turns = msgpack.Decoder(list[TurnLog]).decode
_decode_fault = msgpack.Decoder(RecentFault).decode


def log_key(game: str) -> str:
    """A list, each of whose entries holds the turns of one commit."""
    return f"gn:bot-log:{game}"


def _faults_key(player: str) -> str:
    return f"gn:bot-faults:{player}"


def logs_write(game: AnyGame, turns: Sequence[TurnLog], now: Now) -> Write:
    """Add this to the write that plays these turns."""
    write = Write(commands=[("RPUSH", log_key(game.id), msgpack.encode(turns))])
    for turn in turns:
        if turn.fault:
            seat = game.seats[turn.seat]
            version = seat.hosted.version if seat.hosted else None
            fault = RecentFault(game.id, turn.turn, turn.seat, version, turn.fault.kind, turn.fault.message, now.date)
            key = _faults_key(seat.player or "")
            write.commands += [("LPUSH", key, msgpack.encode(fault)), ("LTRIM", key, 0, FAULTS_KEPT - 1)]
    return write


def archiving_write(store: Store, game: str, now: Now) -> Write:
    """Have an ended game's logs moved to the archive. Without one they stay, until the game is deleted."""
    return Write().schedule(queues.BOT_LOGS, game, now.wall) if store.archive else Write()


def read_logs(store: Store, game: AnyGame) -> list[TurnLog]:
    """Every seat's, in order of play. Redis is read first, because logs reach the archive before they leave it."""
    turns = [turn for entry in store.execute("LRANGE", log_key(game.id), 0, -1) for turn in _decode_turns(entry)]
    if game.over and store.archive:
        turns += store.archive.read(rows.load_logs, game.id)
    unique = {(turn.turn, turn.seat): turn for turn in turns}
    return [unique[key] for key in sorted(unique)]


def delete_from_redis(store: Store, games: Sequence[str]) -> None:
    store.commit([Write(commands=[("DEL", log_key(id))]).unschedule(queues.BOT_LOGS, id) for id in games])


def delete_logs(store: Store, games: Sequence[str]) -> None:
    delete_from_redis(store, games)
    if store.archive:
        store.archive.write(rows.delete_logs, games)


def recent_faults(store: Store, player: str) -> list[RecentFault]:
    """Newest first."""
    return list(map(_decode_fault, store.execute("LRANGE", _faults_key(player), 0, -1)))


def forget_faults_write(player: str) -> Write:
    return Write(commands=[("DEL", _faults_key(player))])
