"""Reading bots' logs and faults, and moving logs to the archive."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.hosting.bots import authorized_bot
from service.actions.pages import Cursor
from service.actions.reading import load_game
from service.archive import hosting as rows
from service.domain.access import Actor, authorize, may
from service.domain.access.bots import INSPECT_BOT
from service.domain.access.games import SEE_GAME
from service.domain.errors import Conflict, Forbidden
from service.domain.game import Seat
from service.domain.hosting.logs import RecentFault, TurnLog
from service.store.games import NO_LOG, load_games
from service.store.hosting import logs
from service.store.hosting.bots import load_bot
from service.store.store import Store


class TurnLogPage(Struct, frozen=True):
    """The turns of the caller's own bots, in order of play."""

    items: list[TurnLog]
    next: Cursor


class RecentFaultPage(Struct, frozen=True):
    """A bot's last 20 faults, newest first."""

    items: list[RecentFault]
    next: Cursor


def _may_read(store: Store, actor: Actor, seat: Seat) -> bool:
    if not seat.player:
        return False
    if actor.operator or (actor.is_player(seat.player) and not seat.hosted):
        return True
    stored = load_bot(store, seat.player)
    return stored is not None and may(actor, INSPECT_BOT, stored.bot)


def read_game_logs(backend: Backend, caller: Caller, id: str) -> TurnLogPage:
    caller.signed_in()
    store, actor, game = backend.store, caller.actor, load_game(backend.store, id)[1].game
    own = {number for number, seat in enumerate(game.seats) if _may_read(store, actor, seat)}
    if not own:
        authorize(actor, SEE_GAME, game)
        raise Forbidden("not_your_bot", "A game's logs are for the owners of its bots, and you have none in it.")
    if game.embargoed and not actor.operator and any(game.seats[seat].hosted for seat in own):
        raise Conflict("deal_in_play", "Other tables are still playing this deal. Ask again when they have finished.")
    return TurnLogPage([turn for turn in logs.read_logs(store, game) if turn.seat in own], None)


def read_faults(backend: Backend, caller: Caller, name: str) -> RecentFaultPage:
    """A fault's message may quote the bot's view, so faults in games whose deal is still in play are left out."""
    faults = logs.recent_faults(backend.store, authorized_bot(backend, caller, name, INSPECT_BOT).id)
    games = load_games(backend.store, {fault.game: NO_LOG for fault in faults})[1]
    hidden = {id for id, stored in games.items() if stored.game.embargoed}
    return RecentFaultPage([fault for fault in faults if fault.game not in hidden], None)


def archive_logs(backend: Backend, ids: Sequence[str]) -> None:
    """The handler that moves ended games' logs to the archive."""
    store, archive = backend.store, backend.archive
    assert archive, "only a store with an archive schedules this work"
    by_player_and_game: dict[tuple[str, str], list[TurnLog]] = defaultdict(list)
    for id, stored in load_games(store, dict.fromkeys(ids, NO_LOG))[1].items():
        for turn in logs.read_logs(store, stored.game):
            by_player_and_game[stored.game.seats[turn.seat].player or "", id].append(turn)
    archive.write(rows.save_logs, by_player_and_game, backend.settings.logged_games)
    logs.delete_from_redis(store, ids)
