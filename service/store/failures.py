"""Work that fails: it is put off for longer each time, and then set aside for the operator.

An entry that is set aside stays in its queue, with a time that never comes. So whatever waits for it goes on waiting,
and a commit that schedules or removes it again ends its time aside.
"""

from datetime import datetime

from msgspec import Struct, msgpack

from service.store import queues
from service.store.queues import WorkQueue
from service.store.scripts import even_when_full
from service.store.store import Store
from service.store.write import Write

_SET_ASIDE = "gn:set-aside"
_NEVER = 2**53
_LONGEST_DELAY_SECONDS = 300
_COUNT_KEPT_SECONDS = 3600


class Failure(Struct, frozen=True):
    queue: str
    subject: str
    """The id in the queue: a game's, for example."""
    owner: str
    attempts: int
    error: str
    at: datetime

    @property
    def id(self) -> str:
        return f"{self.queue}:{self.subject}"


def _count_key(queue: str, subject: str) -> str:
    return f"gn:attempts:{queue}:{subject}"


def count_attempt(store: Store, queue: WorkQueue, subject: str) -> int:
    """Note a failed attempt. Gives how many there have been with less than an hour between them."""
    return int(store.run_script("count_failure", _count_key(queue.name, subject), _COUNT_KEPT_SECONDS))


def back_off(store: Store, queue: WorkQueue, failure: Failure, age: int) -> None:
    """Make the entry due again after 1, 2, 4 and so on seconds. `age` is as for `due.claim`."""
    delay = min(2 ** (failure.attempts - 1), _LONGEST_DELAY_SECONDS)
    _commit(store, _move_write(queue, failure, queue.time_of(store.now()) - age + delay * 1000))


def set_aside(store: Store, queue: WorkQueue, failure: Failure) -> None:
    note = Write(commands=[("HSET", _SET_ASIDE, failure.id, msgpack.encode(failure))])
    _commit(store, _move_write(queue, failure, _NEVER).add(note))


def _move_write(queue: WorkQueue, failure: Failure, to: int) -> Write:
    """Gives the entry another time, unless it has been removed meanwhile."""
    owner = failure.owner
    return Write(
        commands=[("ZADD", queue.key(owner), "XX", to, failure.subject), ("ZADD", queue.key(), "LT", to, owner)]
    )


def _commit(store: Store, write: Write) -> None:
    """Even in a full store, where failing work may be in the way of work that frees space."""
    with even_when_full():
        store.commit([write])


def list_set_aside(store: Store) -> list[Failure]:
    """All that is set aside, oldest first. Notes on entries that have since been rescheduled or removed are dropped."""
    noted = [msgpack.decode(record, type=Failure) for record in store.redis.hvals(_SET_ASIDE)]
    pipeline = store.redis.pipeline(transaction=False)
    for failure in noted:
        pipeline.zscore(queues.named(failure.queue).key(failure.owner), failure.subject)
    scores = dict(zip(noted, pipeline.execute(), strict=True))
    if outdated := [failure.id for failure in noted if scores[failure] != _NEVER]:
        store.redis.hdel(_SET_ASIDE, *outdated)
    return sorted((failure for failure in noted if scores[failure] == _NEVER), key=lambda failure: failure.at)


def retry(store: Store, failure: Failure) -> None:
    """Make the entry due at once, with a fresh count of attempts."""
    store.redis.delete(_count_key(failure.queue, failure.subject))
    _commit(store, _move_write(queues.named(failure.queue), failure, 0))


def discard(store: Store, failure: Failure) -> None:
    _commit(store, Write().unschedule(queues.named(failure.queue), failure.subject, failure.owner))
