"""The store: scripts, commits, the clock and the due index's side of the job queue."""

import hashlib
import logging
import secrets
import time
from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any

import hiredis
from redis.exceptions import NoScriptError, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from service.domain.game import Now
from service.store.connection import StoreError, connect, without_password
from service.store.queues import WorkQueue
from service.store.write import Argument, Write

FORMAT = 1
META = "gn:meta"
CHANNEL = "gn:wake"
EVERYONE = b"*"
_WARM_CONNECTIONS = 4
_WARM_SECONDS = 0.25

log = logging.getLogger(__name__)


@cache
def script_named(name: str) -> tuple[str, str]:
    """The SHA-1 and the source of `lua/<name>.lua`."""
    folder = resources.files("service.store") / "lua"
    flags, body = (folder / f"{name}.lua").read_text("utf-8").split("\n", 1)
    source = "\n".join([flags, (folder / "prelude.lua").read_text("utf-8"), body])
    return hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest(), source


def new_id(now: Now) -> str:
    """An id that sorts by the time it was made."""
    return f"{now.wall:011x}{secrets.token_hex(5)}"


def new_epoch() -> str:
    """Cursors hold the store's epoch, which changes whenever writes may have been lost."""
    return secrets.token_hex(4)


class Store:
    def __init__(self, url: str) -> None:
        self.url = url
        self.redis: Any = connect(url)
        self._queues: dict[WorkQueue, Queue] = {}
        self._warm: list[tuple[float, Any]] = []

    def open(self, *, restoring: bool = False) -> None:
        """Check that the store answers and holds nothing newer than we can read, and mark an empty one as ours."""
        try:
            version = self.redis.info("server")["redis_version"]
            if int(str(version).split(".")[0]) < 7:
                raise StoreError(f"The store is Redis {version}, and Gamenight needs Redis 7.0 or Valkey.")
            if not self.redis.hexists(META, "epoch"):
                self.redis.hsetnx(META, "format", FORMAT)
                self.redis.hsetnx(META, "epoch", new_epoch())
            found, half_restored = self.redis.hmget(META, "format", "restoring")
        except RedisError as error:
            raise StoreError(f"Cannot use the store at {without_password(self.url)}: {error}") from None
        if half_restored and not restoring:
            raise StoreError("A restore into this store has not finished. Run `gamenight restore --replace` again.")
        if int(found) > FORMAT:
            raise StoreError(
                f"The store holds format {int(found)}, and this Gamenight reads up to {FORMAT}. Upgrade it."
            )

    def run_script(self, script: str, *arguments: Argument) -> Any:
        """Run `lua/<script>.lua`."""
        sha, source = script_named(script)
        try:
            return self.execute("EVALSHA", sha, 0, *arguments)
        except NoScriptError:
            return self.execute("EVAL", source, 0, *arguments)

    def execute(self, *command: Argument) -> Any:
        """A command's raw answer, for the hot paths: redis-py's encoding and pool cost more than a move does.

        A few connections are kept out of the pool. One that has rested goes back first, to be checked.
        """
        pool, now = self.redis.connection_pool, time.monotonic()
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
        """Make each write whose guards hold, in one step of the store. False for each that lost a race."""
        if not writes:
            return []
        arguments: list[Argument] = []
        for write in writes:
            arguments += write.arguments()
        applied = [bool(answer) for answer in self.run_script("commit", *arguments)]
        for queue in {queue for write, made in zip(writes, applied, strict=True) if made for queue in write.ring}:
            try:
                self.ring(queue)
            except RedisError:
                log.warning("No job was enqueued for %s, so the sweep will find the work", queue.name)
        return applied

    def ring(self, queue: WorkQueue) -> None:
        """Tell a job that is listening of new work, or else enqueue one."""
        if not (queue.keeps_listener and self.execute("PUBLISH", queue.bell, "")):
            self.enqueue(queue)

    def enqueue(self, queue: WorkQueue) -> None:
        """Have one more job work through the lane, unless one is already about to."""
        if self.execute("SET", queue.bell, 1, "NX", "PX", 2000):
            if queue not in self._queues:
                self._queues[queue] = Queue(queue.name, self.redis, serializer=JSONSerializer)
            self._queues[queue].enqueue("service.workers.jobs.work", queue.name, ttl=10, result_ttl=0, failure_ttl=3600)

    def answer_bell(self, queue: WorkQueue) -> None:
        self.execute("DEL", queue.bell)

    def is_due(self, queue: WorkQueue, age: int = 0) -> bool:
        return bool(self.run_script("claim", queue.key(), queue.scale, age, 0, 0))

    def scheduled(self, queue: WorkQueue, ids: Sequence[str]) -> set[str]:
        """Those of the ids that are in a lane without owners, due or not."""
        return {id for id, at in zip(ids, self.redis.zmscore(queue.key(""), ids), strict=True) if at is not None}

    def backlog(self, queue: WorkQueue, age: int = 0) -> int:
        return int(self.run_script("backlog", queue.key(), queue.scale, age))

    def claim(self, queue: WorkQueue, age: int = 0) -> list[str]:
        """Lease a batch of the ids that fell due at least `age` milliseconds ago."""
        while True:
            owners, ids = self.run_script(
                "claim", queue.key(), queue.scale, age, queue.lease_seconds * 1000, queue.batch
            )
            if ids or not owners:
                return [id.decode() for id in ids]
