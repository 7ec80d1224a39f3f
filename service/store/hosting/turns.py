"""How a game with hosted seats reaches a worker.

A worker leases the game, and keeps renewing that lease between turns, so that the same process plays all of a seat's
turns. So a commit adds the game to the queue only if it is not there, and publishes its id for whoever holds it.
"""

from service.domain.game import AnyGame, Now
from service.store import queues
from service.store.queues import WorkQueue
from service.store.write import Write


def hosting_queue(game: AnyGame) -> WorkQueue:
    return queues.LADDER_HOSTING if game.ladder else queues.HOSTING


def queue_owner(game: AnyGame) -> str:
    """Whose turn in the queue the game uses."""
    return game.tournament or game.ladder or game.creator or ""


def update(write: Write, before: AnyGame | None, game: AnyGame, now: Now) -> None:
    """Add what a change to a game with hosted seats means for the workers."""
    queue, owner = hosting_queue(game), queue_owner(game)
    if game.over:
        if before and before.over:
            return
        write.unschedule(queue, game.id, owner)
        if game.trial:
            write.schedule(queues.TRIALS, game.id, now.wall, notify=True)
    elif game.hosted_to_move is not None and (before is None or before.turn != game.turn):
        write.commands += [
            ("ZADD", queue.key(owner), "NX", now.wall, game.id),
            ("ZADD", queue.key(), "LT", now.wall, owner),
        ]
    else:
        return
    write.commands.append(("PUBLISH", queue.channel, game.id))
