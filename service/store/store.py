"""The store: its commands and scripts, its clock, and the commit by which everything in it changes."""

import logging
import os
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import hiredis
from redis.exceptions import NoScriptError, RedisError

from service.domain.game import Now
from service.store.connection import connect
from service.store.disk import Disk
from service.store.dispatch import Dispatcher
from service.store.scripts import script_named
from service.store.write import Argument, Write

if TYPE_CHECKING:
    from service.archive.database import Archive

META = "gn:meta"
CHANNEL = "gn:wake"
EVERYONE = b"*"
_WARM_CONNECTIONS = 4
_WARM_SECONDS = 0.25

log = logging.getLogger(__name__)


class Store:
    def __init__(self, url: str, disk: Disk | None = None) -> None:
        self.url = url
        self.disk = disk or Disk()
        self.archive: Archive | None = None
        """Where ended games go. Whoever serves from this store sets it."""
        self.redis: Any = connect(url)
        self.dispatcher = Dispatcher(self.redis)
        self._warm: list[tuple[float, Any]] = []

    def run_script(self, script: str, *arguments: Argument) -> Any:
        """Run `lua/<script>.lua`."""
        sha, source = script_named(script)
        try:
            return self.execute("EVALSHA", sha, 0, *arguments)
        except NoScriptError:
            return self.execute("EVAL", source, 0, *arguments)

    def execute(self, *command: Argument) -> Any:
        """A command's raw answer, for the hot paths: redis-py's encoding and pool cost more than a move does.

        Cache a few connections, to skip the pool's checks on each command. An idle one is returned to the pool,
        which checks it.
        """
        pool, now = self.redis.connection_pool, time.monotonic()
        if self._warm and self._warm[0][1].pid != os.getpid():
            self._warm.clear()  # after a fork, these are the parent's
        used, connection = self._warm.pop() if self._warm else (0, None)
        if connection and now - used > _WARM_SECONDS:
            connection = pool.release(connection)
        connection = connection or pool.get_connection()
        try:
            connection.send_packed_command([hiredis.pack_command(command)], check_health=False)  # type: ignore[arg-type]
            return connection.read_response()
        finally:
            if len(self._warm) < _WARM_CONNECTIONS and connection.is_connected:
                self._warm.append((now, connection))
            else:
                pool.release(connection)

    def now(self) -> Now:
        return Now(*self.run_script("load_games"))

    def check_writable(self) -> None:
        self.run_script("writable")

    def wake_everyone(self) -> None:
        self.redis.publish(CHANNEL, EVERYONE)

    def commit(self, writes: Sequence[Write]) -> list[bool]:
        """Make each write whose guards hold, in one atomic step. Gives False for each that lost a race."""
        if not writes:
            return []
        arguments: list[Argument] = []
        for write in writes:
            arguments += write.arguments()
        applied = [bool(answer) for answer in self.run_script("commit", *arguments)]
        for queue in {queue for write, made in zip(writes, applied, strict=True) if made for queue in write.notify}:
            try:
                self.dispatcher.notify_workers(queue)
            except RedisError:
                log.warning("No job was enqueued for %s, so the sweep will find the work", queue.name)
        return applied
