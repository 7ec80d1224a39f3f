"""Counting it as a failure when work ends its worker's process, as a fault in a plug-in's native code may."""

from collections.abc import Callable

from service.actions import in_hand
from service.actions.in_hand import Batch, Note
from service.actions.work import record_failure, run_batch
from service.store import queues
from service.store.connection import is_unavailable
from service.workers import jobs


class WorkerDied(Exception):
    """The process ended while it had this work in hand."""


def counting_crashes(run: Callable[[], None]) -> Callable[[], None]:
    """Wrap what a worker's process runs. Call this before forking, so that each restart finds the last one's note."""
    note = Note()

    def run_after_any_crash() -> None:
        in_hand.use(note)
        if batch := note.read():
            note.write(None)
            try:
                _find_culprit(batch)
            except Exception as error:
                if not is_unavailable(error):
                    raise
        run()

    return run_after_any_crash


def _find_culprit(batch: Batch) -> None:
    """A lone id is charged an attempt. Each of several is handled alone, so that the next crash names the culprit."""
    backend, queue = jobs.backend(), queues.named(batch.queue)
    for id, owner in batch.claimed.items():
        if len(batch.claimed) == 1:
            record_failure(backend, queue, id, owner, WorkerDied("The worker's process ended during this work."))
        else:
            run_batch(backend, queue, jobs.HANDLERS[queue], {id: owner})
