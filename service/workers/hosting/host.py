"""The process that plays the hosted seats of one queue.

Its main thread leases games and renews their leases. A few other threads each take a game that has a hosted seat to
move, and play it for a slice. A game stays with this process until it ends, so its bots remember their earlier turns.
"""

import logging
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from redis.exceptions import RedisError

from service.actions import in_hand
from service.actions.backend import Backend
from service.actions.changes import change_game
from service.actions.work import record_failure
from service.domain.errors import GameFailed, Refusal
from service.domain.referee import Referee
from service.sandbox import SandboxError, SandboxUnavailable, open_sandbox
from service.store import due
from service.store.connection import is_unavailable
from service.store.games import NO_LOG, load_each_game
from service.store.queues import WorkQueue
from service.store.write import Write
from service.workers.hosting.bot_processes import BotProcess, BotProcesses, VersionKey, versions_in
from service.workers.hosting.files import empty_folder, hidden_folders
from service.workers.hosting.playing import Table

TICK_SECONDS = 1
PATIENCE_SECONDS = 120
"""A game that has waited this long for somebody else's move is let go, and with it its bots' processes."""
_RECHECK_SECONDS = 10
"""A waiting game is read again this often, in case the message of its next turn was lost."""
_RETEST_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Capacity:
    """How much one host runs at once."""

    threads: int
    processes: int
    """Of bots."""
    idle_seconds: float
    """How long a bot that is in no game keeps its process."""


@dataclass
class _Lease:
    table: Table
    owner: str
    """In the queue."""
    versions: dict[int, VersionKey]
    due: bool = True
    """It may have a hosted seat to move."""
    playing_for: str | None = None
    """While a thread has it: the owner whose turn that uses."""
    last_played: float = 0
    last_changed: float = field(default_factory=time.monotonic)

    @property
    def active(self) -> bool:
        return self.due or self.playing_for is not None

    @property
    def bot_owner(self) -> str:
        """The owner of the bot that is probably next to think."""
        game = self.table.game
        seat = game.hosted_to_move
        hosted = game.seats[min(self.versions) if seat is None else seat].hosted
        return hosted.owner if hosted else ""


def host(backend: Backend, queue: WorkQueue, scratch: Path, capacity: Capacity) -> None:
    """Serve the queue for ever. The sandbox is opened for the first game, so that an idle server pays nothing."""
    store, running = backend.store, None
    while True:
        try:
            with store.redis.pubsub(ignore_subscribe_messages=True) as subscription:
                subscription.subscribe(queue.channel)
                while True:
                    if running is None and due.is_due(store, queue):
                        running = Host(backend, queue, scratch, capacity)
                    changed, timeout = set(), TICK_SECONDS
                    if running:
                        running.tend()
                    while message := subscription.get_message(timeout=timeout):
                        changed.add(message["data"].decode())
                        timeout = 0
                    if running:
                        running.notice(changed)
        except SandboxUnavailable:
            time.sleep(_RETEST_SECONDS)  # the builder has logged why. Other machines may take the games.
        except Exception as error:
            if not is_unavailable(error):
                raise
            time.sleep(TICK_SECONDS / 2)


class Host:
    def __init__(self, backend: Backend, queue: WorkQueue, scratch: Path, capacity: Capacity) -> None:
        assert backend.archive
        sandbox = open_sandbox(log.warning, hidden_folders(scratch), for_builds=False)
        self._backend, self._queue, self._capacity = backend, queue, capacity
        self._processes = BotProcesses(sandbox, backend.archive, empty_folder(scratch), capacity.processes)
        self._leases: dict[str, _Lease] = {}
        self._served: dict[str, float] = {}
        """When a bot of each owner last had a slice."""
        self._changed = threading.Condition()
        """Guards all of the above. It is notified when a thread may have something to do."""
        self._claiming = threading.Lock()
        self._last_tick = 0.0
        self._may_claim = True
        for _ in range(capacity.threads):
            threading.Thread(target=self._play_for_ever, daemon=True).start()

    # The main thread

    def notice(self, ids: set[str]) -> None:
        """These games have a new hosted turn, or have ended."""
        with self._changed:
            for id in ids:
                if lease := self._leases.get(id):
                    lease.due = True
                    self._changed.notify()
                else:
                    self._may_claim = True

    def tend(self) -> None:
        if time.monotonic() - self._last_tick >= TICK_SECONDS:
            self._last_tick, self._may_claim = time.monotonic(), True
            self._tick()
        if self._may_claim:
            self._may_claim = False
            self._claim()

    def _claim(self) -> None:
        store = self._backend.store
        with self._claiming:
            while claimed := due.claim(store, self._queue, skip=self._owners_with_enough()):
                found = load_each_game(store, dict.fromkeys(claimed, NO_LOG))[1]
                for id, owner in claimed.items():
                    stored = found.get(id)
                    if isinstance(stored, GameFailed):
                        record_failure(self._backend, self._queue, id, owner, stored)
                    elif stored is None or stored.game.over:
                        store.commit([Write().unschedule(self._queue, id, owner)])
                    else:
                        with self._changed:
                            lease = _Lease(Table(self._backend, stored.game), owner, versions_in(stored.game))
                            self._leases.setdefault(id, lease).due = True
                            self._changed.notify()

    def _owners_with_enough(self) -> list[str]:
        """The queue's owners for whom no further game is taken now.

        Playing a few games to their end starts far fewer processes than playing a little of each. An owner with no game
        in play is never refused one.
        """
        with self._changed:
            active = [lease for lease in self._leases.values() if lease.active]
        needed = {key for lease in active for key in lease.versions.values()}
        enough = self._capacity.threads if len(needed) < self._processes.capacity // 2 else 1
        return [owner for owner, count in Counter(lease.owner for lease in active).items() if count >= enough]

    def _tick(self) -> None:
        now = time.monotonic()
        with self._changed:
            leases = dict(self._leases)
            needed = {key for lease in leases.values() for key in lease.versions.values()}
            self._processes.close_idle(needed, self._capacity.idle_seconds)
            self._served = {owner: at for owner, at in self._served.items() if now - at < PATIENCE_SECONDS}
        due.renew(self._backend.store, self._queue, {id: lease.owner for id, lease in leases.items()})
        waiting = {id: lease for id, lease in leases.items() if not lease.active}
        for id, lease in waiting.items():
            if now - lease.last_changed > PATIENCE_SECONDS:
                self._let_go(id, lease)
        self.notice({id for id, lease in waiting.items() if now - lease.last_played > _RECHECK_SECONDS})

    def _let_go(self, id: str, lease: _Lease) -> None:
        """The game's next hosted turn puts it back in the queue."""

        def edit(referee: Referee) -> Write | None:
            is_waiting = referee.game.hosted_to_move is None
            return Write().unschedule(self._queue, id, lease.owner) if is_waiting else None

        with suppress(Refusal):
            change_game(self._backend.store, id, edit)
        with self._changed:
            self._leases.pop(id, None)

    # The playing threads

    def _play_for_ever(self) -> None:
        while True:
            with self._changed:
                lease = self._changed.wait_for(self._next_lease)
                assert lease
                lease.due, lease.playing_for = False, lease.bot_owner
                self._served[lease.bot_owner] = time.monotonic()
                taken = self._processes.take(set(lease.versions.values()))
            table, version_before = lease.table, lease.table.game.version
            keep = self._play(lease, {seat: taken[key] for seat, key in lease.versions.items()})
            with self._changed:
                self._processes.give_back(taken)
                lease.playing_for, lease.last_played = None, time.monotonic()
                lease.due = lease.due or table.game.over or table.game.hosted_to_move is not None
                if table.game.version != version_before:
                    lease.last_changed = lease.last_played
                if not keep:
                    self._leases.pop(table.game.id, None)
                self._changed.notify()
            if not keep or not lease.due:
                self._claim_in_its_place()

    def _next_lease(self) -> _Lease | None:
        """A game that is due and whose bots are free. Bots' owners take turns, and so do the games of each.

        One owner gets at most half of the threads, so that bots which sleep through their turns cannot hold them all.
        """
        busy = Counter(lease.playing_for for lease in self._leases.values() if lease.playing_for)
        in_use = self._processes.in_use
        ready = [lease for lease in self._leases.values() if lease.due and in_use.isdisjoint(lease.versions.values())]
        ready = [lease for lease in ready if busy[lease.bot_owner] < self._capacity.threads // 2]
        return min(ready, key=lambda lease: (self._served.get(lease.bot_owner, 0), lease.last_played), default=None)

    def _play(self, lease: _Lease, processes: dict[int, BotProcess]) -> bool:
        """Gives whether to keep the game. One that is dropped unfinished is taken up again when its lease ends."""
        id = lease.table.game.id
        try:
            with in_hand.holding(self._queue, {id: lease.owner}):
                lease.table.play(processes)
            return not lease.table.is_done
        except (SandboxError, OSError) as error:
            log.warning("Game %s waits, because its bot could not be run: %s", id, error)
        except Exception as error:
            if not is_unavailable(error):
                with suppress(RedisError):
                    record_failure(self._backend, self._queue, id, lease.owner, error)
        return False

    def _claim_in_its_place(self) -> None:
        try:
            self._claim()
        except Exception as error:  # the main thread tries again within a tick, and this one must live on
            if not is_unavailable(error):
                log.exception("No game could be leased")
