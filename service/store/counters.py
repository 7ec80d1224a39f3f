"""The figures behind the metrics, which every process adds to."""

from service.store.store import Store

COUNTERS = "gn:counters"
_PROCESSES = "gn:processes"
_GONE_MILLISECONDS = 5000


def read_counters(store: Store) -> dict[str, int]:
    return {name.decode(): int(amount) for name, amount in sorted(store.redis.hgetall(COUNTERS).items())}


def waiters_by_process(store: Store) -> list[int]:
    """How many waiters each live API process has. Also deletes the reports of processes that have gone."""
    now, alive = store.now().wall, []
    for id, report in store.redis.hgetall(_PROCESSES).items():
        beat, waiters = map(int, report.split())
        if now - beat < _GONE_MILLISECONDS:
            alive.append(waiters)
        else:
            store.redis.hdel(_PROCESSES, id)
    return alive
