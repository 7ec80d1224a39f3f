"""Work that ends its worker's process is set aside, like work that raises an error."""

import multiprocessing
import os
import signal

from msgspec.structs import replace

from service.actions.work import run_batch
from service.store import failures, queues
from service.store.write import Write
from service.workers import jobs
from service.workers.crashes import counting_crashes


def test_only_the_culprit_of_a_batch_is_set_aside(backend, monkeypatch):
    store, queue = backend.store, queues.TRIALS

    def handler(_, ids):
        if "bad" in ids:
            os.kill(os.getpid(), signal.SIGKILL)
        store.commit([Write().unschedule(queue, id) for id in ids])

    def waiting():
        return {id.decode(): "" for id in store.redis.zrangebyscore(queue.key(""), 0, 2**52)}

    monkeypatch.setattr(backend, "settings", replace(backend.settings, work_attempts=2))
    monkeypatch.setattr(jobs, "backend", lambda: backend)
    monkeypatch.setitem(jobs.HANDLERS, queue, handler)
    store.commit([Write().schedule(queue, id, at) for at, id in enumerate(["before", "bad", "later"])])
    worker = counting_crashes(lambda: run_batch(backend, queue, handler, waiting()))
    for _ in range(10):
        (process := multiprocessing.get_context("fork").Process(target=worker)).start()
        process.join()
        if process.exitcode == 0:
            break
    (failure,) = failures.list_set_aside(store)
    assert (failure.id, failure.attempts, waiting()) == ("trials:bad", 2, {})
    assert failure.error.startswith("WorkerDied")
