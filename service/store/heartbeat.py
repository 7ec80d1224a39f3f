"""An API process's heartbeat. It tells the store that the service can be reached, and carries its counters."""

import logging
import secrets
import threading
import time
from collections import Counter
from contextlib import suppress

from redis.exceptions import RedisError

from service.store import durability
from service.store.counters import waiters_by_process
from service.store.ids import new_epoch
from service.store.store import META, Store
from service.store.waiters import Waiters

BEAT_SECONDS = 0.5

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, store: Store, waiters: Waiters) -> None:
        self._store = store
        self._waiters = waiters
        self._id = secrets.token_hex(6)
        self.counters: Counter[str] = Counter()
        """What this process has counted since its last beat. The store adds up all processes'."""

    def start(self) -> None:
        threading.Thread(target=self._keep_beating, daemon=True).start()

    def beat(self) -> None:
        counted, self.counters = self.counters, Counter()
        amounts = [part for pair in counted.items() for part in pair]
        try:
            run = self._store.run_script("heartbeat", self._id, self._waiters.count, *amounts)
        except RedisError:
            self.counters.update(counted)
            raise
        if run:
            self._handle_store_restart(run)

    def _handle_store_restart(self, run: bytes) -> None:
        """The store was restarted or replaced. If that may have lost writes, cursors from before must resync."""
        changes = {"run": run}
        if self._store.redis.hexists(META, "run") and not durability.has_lost_nothing(self._store):
            log.warning("The store was restarted or failed over, and may have lost its latest writes")
            changes["epoch"] = new_epoch().encode()
        self._store.redis.hset(META, mapping=changes)
        self._store.wake_everyone()

    def _keep_beating(self) -> None:
        with suppress(RedisError):
            waiters_by_process(self._store)  # deletes dead processes' reports, in case nobody reads the metrics
        reachable = True
        while not self._waiters.closed:
            try:
                self.beat()
                reachable = True
            except RedisError as error:
                if reachable:
                    log.warning("The store is unavailable: %s", error)
                reachable = False
            time.sleep(BEAT_SECONDS)
