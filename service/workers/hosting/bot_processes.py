"""The running processes of hosted bots: one for each version, which plays all of its games on this worker."""

import shutil
import time
from collections.abc import Collection
from pathlib import Path

from gamenight.programs.process import Allowance
from gamenight.programs.protocol import Answer, Ended, Program, Turn
from service.archive import hosting as rows
from service.archive.database import Archive
from service.domain.game import AnyGame
from service.sandbox import Sandbox
from service.workers.hosting.files import unpack_built

VersionKey = tuple[str, int, str]
"""A bot's id, a version's number and the digest of its files."""


def versions_in(game: AnyGame) -> dict[int, VersionKey]:
    """The version in each hosted seat."""
    return {
        number: (seat.player, seat.hosted.version, seat.hosted.digest)
        for number, seat in enumerate(game.seats)
        if seat.player and seat.hosted
    }


class BotDeleted(Exception):
    """The version's files have gone with its owner's account."""


class BotProcess:
    """One version. It has a folder and a process from its first turn until `close`. One thread at a time may use it."""

    def __init__(self, sandbox: Sandbox, archive: Archive, key: VersionKey, folder: Path) -> None:
        self._sandbox, self._archive, self._key, self._folder = sandbox, archive, key, folder
        self._program: Program | None = None
        self._ended: list[Ended] = []
        self.last_used = time.monotonic()

    @property
    def program(self) -> Program:
        """Raises `BotDeleted`."""
        if self._program is None:
            bot, _, digest = self._key
            if not (built := self._archive.read(rows.load_built, bot, digest)):
                raise BotDeleted
            self._program = self._sandbox.program(unpack_built(built, self._folder), self._folder)
        return self._program

    def knows(self, game: str, seat: int) -> bool:
        return self._program is not None and self._program.knows(game, seat)

    def take_ended(self) -> list[Ended]:
        """The endings that the next line must tell of."""
        ended, self._ended = self._ended, []
        return ended if self.program.running else []

    def ask(self, turn: Turn, cpu_seconds: float) -> Answer:
        try:
            return self.program.ask(turn, Allowance(cpu_seconds))
        finally:
            self.last_used = time.monotonic()

    def end(self, ended: Ended, cpu_seconds: float) -> Answer | None:
        """Tell it that a game is over. A bot file's `on_end` runs now, so that it costs the next game nothing."""
        if self.program.has_on_end:
            return self.program.run_on_end(ended, Allowance(cpu_seconds))
        self._ended.append(ended)
        return None

    def close(self) -> None:
        if self._program:
            self._program.close()
        shutil.rmtree(self._folder, ignore_errors=True)


class BotProcesses:
    """Keeps at most `capacity` processes, apart from those in use. The caller's lock guards it."""

    def __init__(self, sandbox: Sandbox, archive: Archive, scratch: Path, capacity: int) -> None:
        self._sandbox, self._archive, self._scratch, self.capacity = sandbox, archive, scratch, capacity
        self._open: dict[VersionKey, BotProcess] = {}
        self._opened = 0
        self.in_use: set[VersionKey] = set()

    def take(self, keys: Collection[VersionKey]) -> dict[VersionKey, BotProcess]:
        """Reserve these versions for the calling thread. None of them may be `in_use`."""
        self.in_use.update(keys)
        for key in keys:
            if key not in self._open:
                self._opened += 1
                self._open[key] = BotProcess(self._sandbox, self._archive, key, self._scratch / str(self._opened))
        self._close_longest_unused(len(self._open) - self.capacity)
        return {key: self._open[key] for key in keys}

    def give_back(self, keys: Collection[VersionKey]) -> None:
        self.in_use.difference_update(keys)

    def close_idle(self, needed: Collection[VersionKey], idle_seconds: float) -> None:
        """A process that no game needs is kept for `idle_seconds`, in case its next game follows soon."""
        idle_since = time.monotonic() - idle_seconds
        for key, process in list(self._open.items()):
            if key not in needed and key not in self.in_use and process.last_used < idle_since:
                self._open.pop(key).close()

    def _close_longest_unused(self, count: int) -> None:
        if count > 0:
            for key in sorted(self._open.keys() - self.in_use, key=lambda key: self._open[key].last_used)[:count]:
                self._open.pop(key).close()
