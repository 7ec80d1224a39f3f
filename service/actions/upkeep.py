"""What happens to games while no player acts: house bots' turns, timeouts and expiry. All of it is safe to repeat."""

import logging
import time
from collections.abc import Callable, Sequence

from service.actions.backend import Backend
from service.actions.changes import ATTEMPTS, GameEdit, change_games
from service.domain.errors import NotFound, Refusal
from service.domain.referee import Referee
from service.store import queues
from service.store.games import NO_LOG, deletion_write, house_queue, load_games, owner_of
from service.store.queues import WorkQueue
from service.store.write import Write

SLICE_SECONDS = 0.05
"""A game's house seats play on for this long before other games get their turn."""
HOUSE_ATTEMPTS = 3
"""A bot thinks anew after each lost race, so a game that keeps changing is left until its lease ends."""

log = logging.getLogger(__name__)


def _edit_each(
    backend: Backend, queue: WorkQueue, ids: Sequence[str], edit: GameEdit, attempts: int = ATTEMPTS
) -> None:
    """One broken game must not hold up the others: it is logged, and falls due again when its lease ends."""

    def guarded(referee: Referee) -> Write | None:
        game, count = referee.game, len(referee.events)
        try:
            return edit(referee)
        except Exception:
            log.exception("Game %s could not be tended in the lane %s", game.id, queue.name)
            referee.game, referee.events = game, referee.events[:count]
            return None

    outcomes: list[Referee | Refusal] = change_games(backend.store, [(id, guarded) for id in ids], attempts)
    gone = [id for id, outcome in zip(ids, outcomes, strict=True) if isinstance(outcome, NotFound)]
    backend.store.commit([Write().unschedule(queue, id) for id in gone])


def _play_house_turn(referee: Referee) -> bool:
    game = referee.game
    try:
        return referee.play_house_turn()
    except Exception:  # house seats have no clock, so a bot that failed each time would hang its game
        log.exception("A house bot failed in turn %s of game %s, and plays the default move", game.turn, game.id)
        seat = next(seat for seat in game.to_move if game.seats[seat].house)
        referee.play(seat, game.turn, game.rules.default_move(game.state, seat))
        return True


def house_turns(queue: WorkQueue) -> Callable[[Backend, Sequence[str]], None]:
    def edit(referee: Referee) -> Write | None:
        if house_queue(referee.game) != queue:
            return Write().unschedule(queue, referee.game.id, owner_of(referee.game))
        until = time.monotonic() + SLICE_SECONDS
        while _play_house_turn(referee) and house_queue(referee.game) == queue and time.monotonic() < until:
            pass
        return None

    return lambda backend, ids: _edit_each(backend, queue, ids, edit, HOUSE_ATTEMPTS)


def call_time(backend: Backend, ids: Sequence[str]) -> None:
    def edit(referee: Referee) -> Write:
        referee.call_time()
        return Write()  # even if nobody was late, the commit puts the next deadline in place of the lease

    _edit_each(backend, queues.CLOCKS, ids, edit)


def expire_idle(backend: Backend, ids: Sequence[str]) -> None:
    def edit(referee: Referee) -> Write | None:
        game = referee.game
        if game.over:
            return Write().unschedule(queues.IDLE, game.id)
        if referee.now.uptime - game.last_active < backend.settings.idle_seconds * 1000:
            # Moves do not touch this lane, so it is brought up to date here.
            return Write().schedule(queues.IDLE, game.id, game.last_active)
        referee.end("expired")
        return None

    _edit_each(backend, queues.IDLE, ids, edit)


def forget_games(backend: Backend, ids: Sequence[str]) -> None:
    found = load_games(backend.store, dict.fromkeys(ids, NO_LOG))[1]
    gone = [Write().unschedule(queues.RETENTION, id) for id in ids if id not in found]
    # One that has yet to be rated is kept, and falls due again when its lease ends.
    unrated = backend.store.scheduled(queues.RESULTS, ids)
    backend.store.commit([*gone, *(deletion_write(stored) for id, stored in found.items() if id not in unrated)])
