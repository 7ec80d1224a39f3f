"""The RQ job, and the sweep that enqueues it. The due index says what to do, so a job is safe to run twice."""

import threading
import time
from functools import cache

from service.actions import archiver, rating_upkeep, results, retention, upkeep
from service.actions.accounts import name_copies
from service.actions.backend import Backend
from service.actions.competitions import steps as competition_steps
from service.actions.hosting import logs, trials
from service.actions.ladders import bots as ladder_bots
from service.actions.ladders import steps as ladder_steps
from service.actions.tournaments import cleanup, standings, steps
from service.actions.webhooks import delivering
from service.actions.work import Handler, run_batch
from service.settings import Settings
from service.store import due, queues
from service.store.connection import is_unavailable
from service.store.queues import WorkQueue
from service.store.scripts import even_when_full

HANDLERS: dict[WorkQueue, Handler] = {
    queues.CLOCKS: upkeep.call_time,
    queues.IDLE: upkeep.expire_idle,
    queues.RETENTION: retention.forget_games,
    queues.ARCHIVE: archiver.archive_games,
    queues.ARCHIVE_RETENTION: retention.forget_archived_games,
    queues.BOTS: upkeep.house_turns(queues.BOTS),
    queues.SEARCH: upkeep.house_turns(queues.SEARCH),
    queues.EXHIBITIONS: upkeep.house_turns(queues.EXHIBITIONS),
    queues.LADDER_BOTS: upkeep.house_turns(queues.LADDER_BOTS),
    queues.LADDER_RESULTS: ladder_steps.take_results,
    queues.LADDER_VERSIONS: ladder_bots.follow_versions,
    queues.COMPETITIONS: competition_steps.take_steps,
    queues.LADDERS: ladder_steps.take_steps,
    queues.RENAMINGS: name_copies.replace_names,
    queues.RATINGS: rating_upkeep.keep_ratings,
    queues.ANNOUNCEMENTS: delivering.distribute,
    queues.WEBHOOKS: delivering.deliver,
    queues.RESULTS: results.take_results,
    queues.TOURNAMENTS: steps.take_steps,
    queues.PAIRINGS: steps.pair_rounds,
    queues.STANDINGS: standings.store_standings,
    queues.ENDED_TOURNAMENTS: cleanup.clean_up,
    queues.TRIALS: trials.judge_trials,
    queues.BOT_LOGS: logs.archive_logs,
}
"""What is done with a batch of ids from each queue. A handler's commit must remove or reschedule each id.

The builder adds its own for `BUILDS`, once it has a sandbox.
"""

JOB_SECONDS = 1
"""The queues that share a worker take turns this often."""
LISTEN_SECONDS = 120

stopping = threading.Event()
"""The worker has been asked to stop, and waits for its job to end."""


@cache
def backend() -> Backend:
    """This process's own."""
    return Backend(Settings.from_environment())


def _age(queue: WorkQueue) -> int:
    return queues.age(queue, backend().settings)


def work(queue_name: str) -> None:
    """Work through a queue until nothing is due. After a while it hands over to a new job."""
    store, queue = backend().store, queues.named(queue_name)
    store.dispatcher.job_started(queue)
    if queue.keeps_listener:
        _listen(queue)
    else:
        _drain(queue, time.monotonic() + JOB_SECONDS)
    if due.is_due(store, queue, _age(queue)):
        store.dispatcher.enqueue_job(queue)


def _drain(queue: WorkQueue, until: float) -> None:
    shared = backend()
    while (
        time.monotonic() < until and not stopping.is_set() and (claimed := due.claim(shared.store, queue, _age(queue)))
    ):
        if len(claimed) == queue.batch and due.is_due(shared.store, queue, _age(queue)):
            shared.store.dispatcher.enqueue_job(queue)  # for another worker to join in
        run_batch(shared, queue, HANDLERS[queue], claimed)


def _listen(queue: WorkQueue) -> None:
    """Stay and work whenever told to. Starting a job takes longer than a quick bot's move, so one job serves many."""
    until = time.monotonic() + LISTEN_SECONDS
    with backend().store.redis.pubsub() as subscription:
        subscription.subscribe(queue.channel)
        while time.monotonic() < until and not stopping.is_set():
            subscription.get_message(timeout=0.5)
            while subscription.get_message():
                pass
            _drain(queue, until)


def sweep() -> None:
    """Enqueue a job for each queue in which something is overdue."""
    store = backend().store
    for queue in (*HANDLERS, queues.BUILDS):
        if due.is_due(store, queue, _age(queue)):
            store.dispatcher.enqueue_job(queue)


def free_space() -> None:
    """Work for a while through each queue that frees space. It needs no RQ job, which a full store would refuse."""
    shared = backend()
    for queue in (queue for queue in HANDLERS if queue.runs_when_full):
        until = time.monotonic() + JOB_SECONDS
        try:
            with even_when_full():
                while time.monotonic() < until and (claimed := due.claim(shared.store, queue, _age(queue))):
                    run_batch(shared, queue, HANDLERS[queue], claimed)
        except Exception as error:
            if not is_unavailable(error):  # such as an archive that is down, which must not stop the other queues
                raise
