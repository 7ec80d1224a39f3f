"""Telling workers that a queue has work. This only saves time: the sweep finds whatever it misses."""

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from service.store.queues import WorkQueue

_ENQUEUED_MILLISECONDS = 2000
"""A job that has not started by then may have been lost, so another may be enqueued."""


class Dispatcher:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._rq_queues: dict[WorkQueue, Queue] = {}

    def notify_workers(self, queue: WorkQueue) -> None:
        """Tell a job that is listening for new work, or else enqueue one."""
        if not (queue.keeps_listener and self._redis.publish(queue.channel, "")):
            self.enqueue_job(queue)

    def enqueue_job(self, queue: WorkQueue) -> None:
        """Have one more RQ job work through the queue, unless one is already waiting to start."""
        if not self._redis.set(queue.enqueued_key, 1, nx=True, px=_ENQUEUED_MILLISECONDS):
            return
        if queue not in self._rq_queues:
            self._rq_queues[queue] = Queue(queue.name, self._redis, serializer=JSONSerializer)
        self._rq_queues[queue].enqueue("service.workers.jobs.work", queue.name, ttl=10, result_ttl=0, failure_ttl=3600)

    def job_started(self, queue: WorkQueue) -> None:
        """Let the next call of `enqueue_job` enqueue another."""
        self._redis.delete(queue.enqueued_key)
