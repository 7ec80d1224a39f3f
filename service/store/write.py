"""A change to the store that is made whole or not at all."""

import random

from msgspec import Struct

from service.store.queues import WorkQueue

Argument = str | bytes | int | float


def new_rev() -> str:
    """A new revision. It is random, since a counter could repeat a revision that was lost in a fail-over."""
    return f"{random.getrandbits(64):x}"


class Write(Struct):
    guards: list[tuple[str, str | bytes]] = []
    """Hashes, and the `rev` that each must still have: "" if it must not exist."""
    commands: list[tuple[Argument, ...]] = []
    """Redis commands that change one key, their first argument, and have at most a few thousand arguments."""
    numbered: list[tuple[str, str]] = []
    """Sorted sets, and a member to add to each under the next number of the store's sequence."""
    wake: list[str] = []
    """Topics whose waiters look again. They hold no spaces."""
    notify: set[WorkQueue] = set()
    """Queues whose workers are told of new work after the commit."""

    def add(self, other: "Write") -> "Write":
        self.guards += other.guards
        self.commands += other.commands
        self.numbered += other.numbered
        self.wake += other.wake
        self.notify |= other.notify
        return self

    def put(self, key: str, rev: str | bytes, record: bytes) -> "Write":
        """Replace a hash's record, provided that it is still at `rev`."""
        self.guards.append((key, rev))
        self.commands.append(("HSET", key, "rev", new_rev(), "record", record))
        return self

    def schedule(self, queue: WorkQueue, id: str, at: int, owner: str = "", *, notify: bool = False) -> "Write":
        """Make `id` due at this time. With `notify`, workers are told at once; else the sweep finds it."""
        self.commands += [("ZADD", queue.key(owner), at, id), ("ZADD", queue.key(), "LT", at, owner)]
        if notify:
            self.notify.add(queue)
        return self

    def schedule_by(self, queue: WorkQueue, id: str, at: int) -> "Write":
        """Make `id` due at this time, unless it is due earlier already."""
        self.commands += [("ZADD", queue.key(""), "LT", at, id), ("ZADD", queue.key(), "LT", at, "")]
        return self

    def unschedule(self, queue: WorkQueue, id: str, owner: str = "") -> "Write":
        self.commands.append(("ZREM", queue.key(owner), id))
        return self

    def arguments(self) -> list[Argument]:
        """As `lua/commit.lua` reads them."""
        flat: list[Argument] = [len(self.guards)]
        for guard in self.guards:
            flat += guard
        flat.append(len(self.commands))
        for command in self.commands:
            flat.append(len(command))
            flat += command
        flat.append(len(self.numbered))
        for entry in self.numbered:
            flat += entry
        flat.append(" ".join(self.wake))
        return flat
