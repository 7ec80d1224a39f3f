"""What every use case works with."""

import time

from service.settings import Settings
from service.store.disk import Disk
from service.store.heartbeat import Heartbeat
from service.store.own_archive import connect_archive
from service.store.presence import Presence
from service.store.store import Store
from service.store.waiters import Waiters


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(settings.redis_url, Disk.from_settings(settings))
        self.archive = self.store.archive = connect_archive(self.store, settings.archive_url)
        self.presence = Presence(self.store)
        self.waiters = Waiters(self.store, settings)
        self.heartbeat = Heartbeat(self.store, self.waiters)

    def deadline(self, wait: float) -> float:
        """When a long-poll that begins now gives up. Waits are capped, since a client that has gone stays a waiter."""
        return time.monotonic() + min(wait, self.settings.max_wait_seconds)
