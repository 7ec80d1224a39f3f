"""Running the embedded store under a supervisor, and telling the operator what goes wrong with its files."""

import logging
import os
import shlex
import shutil
import socket
import time
from contextlib import suppress
from pathlib import Path

from gamenight.server.supervisor import Supervisor
from service.store.connection import StoreError
from service.store.embedded import DataFolder

_ROOM_TO_START_BYTES = 1_000_000

log = logging.getLogger(__name__)


class EmbeddedStore:
    def __init__(self, folder: DataFolder, program: str) -> None:
        self._folder = folder
        self._program = program
        self._log_position = self._log_size()
        self._waits_for_room = False

    def start(self, supervisor: Supervisor) -> None:
        """Start it, and wait until it has read its data. Raises `StoreError` if it cannot."""
        process = supervisor.start("store", self._run, stops_last=True, may_restart=self._has_room)
        while not supervisor.stopping and not self._answers():
            if not process.is_alive():
                cause = self._read_damage() or f"{self._folder.log} says why."
                raise StoreError(f"The store stopped as it started. {cause}")
            time.sleep(0.02)
        self.report_damage()

    def report_damage(self) -> None:
        """Repeat in our log what the store has lately said in its own about a damaged file."""
        if damage := self._read_damage():
            log.warning(damage)

    def _run(self) -> None:
        os.umask(0o077)
        os.execv(self._program, self._folder.server_command(self._program))

    def _answers(self) -> bool:
        with suppress(OSError), socket.socket(socket.AF_UNIX) as probe:
            probe.connect(str(self._folder.socket))
            probe.sendall(b"PING\r\n")
            return probe.recv(64).startswith(b"+PONG")
        return False

    def _has_room(self) -> bool:
        """Whether the store is worth starting again. On a full disk it would exit at its first write."""
        self._folder.remove_leftovers()
        full = shutil.disk_usage(self._folder.path).free < _ROOM_TO_START_BYTES
        if full and not self._waits_for_room:
            log.error(
                "The store stopped because the disk of %s is full. It will start when there is room.", self._folder.path
            )
        self._waits_for_room = full
        return not full

    def _log_size(self) -> int:
        try:
            return self._folder.log.stat().st_size
        except FileNotFoundError:
            return 0

    def _read_damage(self) -> str | None:
        """What the new part of the store's log says is wrong with the append-only file, if anything."""
        start, self._log_position = self._log_position, self._log_size()
        if self._log_position <= start:
            return None
        with self._folder.log.open("rb") as file:
            file.seek(start)
            news = file.read()
        if b"loaded anyway" in news:
            return (
                "The store's append-only file was torn: it ended in the middle of a write, as after a crash or on a "
                "full disk. The store has dropped that write and kept all before it."
            )
        if b"-check-aof" in news:
            checker = Path(self._program.removesuffix("-server") + "-check-aof")
            repair = shlex.join([str(checker), "--fix", str(self._folder.append_only_dir / "appendonly.aof.manifest")])
            return (
                "The store's append-only file is damaged. Restore a backup, or copy the data folder and run "
                f"`{repair}`, which drops everything after the damage."
            )
        return None
