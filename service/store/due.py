"""Reading the due index, and leasing its entries. `queues.py` describes it, and `Write.schedule` adds to it."""

from collections.abc import Mapping, Sequence

from service.store.queues import WorkQueue
from service.store.store import Store


def is_due(store: Store, queue: WorkQueue, age: int = 0) -> bool:
    return bool(store.run_script("claim", queue.key(), queue.scale, age, 0, 0))


def backlog(store: Store, queue: WorkQueue, age: int = 0) -> int:
    """How many entries are due and not leased."""
    return int(store.run_script("backlog", queue.key(), queue.scale, age))


def scheduled(store: Store, queue: WorkQueue, ids: Sequence[str]) -> set[str]:
    """Those of the ids that are in a queue without owners, whether due, leased or set aside."""
    scores = store.redis.zmscore(queue.key(""), ids)
    return {id for id, score in zip(ids, scores, strict=True) if score is not None}


def claim(store: Store, queue: WorkQueue, age: int = 0, skip: Sequence[str] = ()) -> dict[str, str]:
    """Lease a batch of the entries that fell due at least `age` milliseconds ago. Gives each id with its owner.

    The owners in `skip` are passed over, and keep their place.
    """
    while True:
        lease = queue.lease_seconds * 1000
        owners, claimed = store.run_script("claim", queue.key(), queue.scale, age, lease, queue.batch, *skip)
        if claimed or not owners:  # owners with nothing due were only tidied away, and others may stand behind them
            return {id.decode(): owner.decode() for id, owner in zip(claimed[::2], claimed[1::2], strict=True)}


def renew(store: Store, queue: WorkQueue, leased: Mapping[str, str]) -> None:
    """Start the leases of these ids afresh, each given with its owner. One that has been removed stays so."""
    if leased:
        until = queue.time_of(store.now()) + queue.lease_seconds * 1000
        pipeline = store.redis.pipeline(transaction=False)
        for id, owner in leased.items():
            pipeline.zadd(queue.key(owner), {id: until}, xx=True, gt=True)
        pipeline.execute()


def remove_for_every_owner(store: Store, queue: WorkQueue, ids: Sequence[str]) -> None:
    """Remove entries whose owner is not known, because what they stood for is gone. This is rare, so it may be slow."""
    for owner, _ in store.redis.zscan_iter(queue.key()):
        store.redis.zrem(queue.key(owner.decode()), *ids)
