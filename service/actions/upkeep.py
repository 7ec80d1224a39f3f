"""What happens to games while no player acts: house bots' turns, timeouts and expiry. All of it is safe to repeat."""

import logging
import time
from collections.abc import Sequence
from functools import partial

from service.actions.backend import Backend
from service.actions.changes import ATTEMPTS, GameEdit, change_games, raise_failure
from service.actions.work import Handler
from service.domain.errors import NotFound
from service.domain.referee import Referee
from service.store import due, queues
from service.store.game_writes import house_queue, owner_of
from service.store.games import load_games
from service.store.queues import WorkQueue
from service.store.store import Store
from service.store.write import Write

SLICE_SECONDS = 0.05
"""A game's house seats play on for this long before other games get their turn."""
HOUSE_ATTEMPTS = 3
"""A bot has to think again after each lost race, so a game that keeps changing is left until its lease ends."""

log = logging.getLogger(__name__)


def _edit_each(backend: Backend, ids: Sequence[str], edit: GameEdit, attempts: int = ATTEMPTS) -> list[str]:
    """Make the same edit to each game. Gives the ids of those that no longer exist."""
    outcomes = change_games(backend.store, [(id, edit) for id in ids], attempts)
    raise_failure(outcomes)
    return [id for id, outcome in zip(ids, outcomes, strict=True) if isinstance(outcome, NotFound)]


def _unschedule(backend: Backend, queue: WorkQueue, ids: Sequence[str]) -> None:
    backend.store.commit([Write().unschedule(queue, id) for id in ids])


def play_house_turn(store: Store, referee: Referee) -> bool:
    """If the bot fails, play the default move. House seats have no clock, so the game would otherwise hang."""
    game, logged = referee.game, len(referee.events)
    if referee.needs_earlier_events and (stored := load_games(store, {game.id: 0})[1].get(game.id)):
        referee.earlier_events = stored.log[: game.version - logged]  # the stored log may have grown since
    try:
        return referee.play_house_turn()
    except Exception:
        log.exception("A house bot failed in turn %s of game %s, and plays the default move", game.turn, game.id)
        referee.game, referee.events = game, referee.events[:logged]
        seat = next(seat for seat in game.to_move if game.seats[seat].house)
        referee.play(seat, game.turn, game.rules.default_move(game.state, seat))
        return True


def house_turns(queue: WorkQueue) -> Handler:
    """The handler for one of the house bots' queues."""

    def edit(store: Store, referee: Referee) -> Write | None:
        if house_queue(referee.game) != queue:
            return Write().unschedule(queue, referee.game.id, owner_of(referee.game))
        until = time.monotonic() + SLICE_SECONDS
        while play_house_turn(store, referee) and house_queue(referee.game) == queue and time.monotonic() < until:
            pass
        return None

    def handler(backend: Backend, ids: Sequence[str]) -> None:
        if gone := _edit_each(backend, ids, partial(edit, backend.store), HOUSE_ATTEMPTS):
            due.remove_for_every_owner(backend.store, queue, gone)

    return handler


def call_time(backend: Backend, ids: Sequence[str]) -> None:
    def edit(referee: Referee) -> Write:
        referee.call_time()
        return Write()  # commit even if nobody was late, to put the next deadline in place of the lease

    _unschedule(backend, queues.CLOCKS, _edit_each(backend, ids, edit))


def expire_idle(backend: Backend, ids: Sequence[str]) -> None:
    def edit(referee: Referee) -> Write | None:
        game = referee.game
        if game.over:
            return Write().unschedule(queues.IDLE, game.id)
        if referee.now.uptime - game.last_active < backend.settings.idle_seconds * 1000:
            # The game was active after all. Moves do not update this queue, to save a write, so do that here.
            return Write().schedule(queues.IDLE, game.id, game.last_active)
        referee.expire()
        return None

    _unschedule(backend, queues.IDLE, _edit_each(backend, ids, edit))
