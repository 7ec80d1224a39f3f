"""Running a batch of background work so that one failure holds up nothing else."""

import logging
from collections.abc import Callable, Mapping, Sequence

from service.actions import in_hand
from service.actions.backend import Backend
from service.archive.errors import ArchiveUnavailable
from service.domain.errors import GameUnavailable
from service.store import failures, queues
from service.store.connection import is_unavailable
from service.store.failures import Failure
from service.store.queues import WorkQueue

Handler = Callable[[Backend, Sequence[str]], None]
"""Does the work for some ids of a queue, and removes or reschedules each in its commit. It is safe to repeat."""

_LONGEST_ERROR = 500

log = logging.getLogger(__name__)


class TryLater(Exception):
    """Something that the work needs is away. That is not the work's fault, so it just waits for its lease to end."""


def run_batch(backend: Backend, queue: WorkQueue, handler: Handler, claimed: Mapping[str, str]) -> None:
    """Handle the claimed ids, each given with its owner. If that fails, handle each alone to find the culprits."""
    try:
        with in_hand.holding(queue, claimed):
            handler(backend, list(claimed))
    except (TryLater, ArchiveUnavailable, GameUnavailable) as reason:
        log.warning("Work in the queue %s waits: %s", queue.name, reason)
    except Exception as error:
        if is_unavailable(error):
            raise
        if len(claimed) == 1:
            ((id, owner),) = claimed.items()
            record_failure(backend, queue, id, owner, error)
        else:
            for id, owner in claimed.items():
                run_batch(backend, queue, handler, {id: owner})


def record_failure(backend: Backend, queue: WorkQueue, id: str, owner: str, error: BaseException) -> None:
    """Log a failed attempt, and put the work off or set it aside."""
    store, settings = backend.store, backend.settings
    attempts, cause = failures.count_attempt(store, queue, id), error.__cause__ or error
    text = f"{type(cause).__name__}: {cause}"[:_LONGEST_ERROR]
    failure = Failure(queue.name, id, owner, attempts, text, store.now().date)
    if attempts < settings.work_attempts:
        log.error("Work %s failed in attempt %d, and will be tried again", failure.id, attempts, exc_info=error)
        failures.back_off(store, queue, failure, queues.age(queue, settings))
    else:
        log.error("Work %s keeps failing, and is set aside: see `gamenight failures list`", failure.id, exc_info=error)
        failures.set_aside(store, queue, failure)
