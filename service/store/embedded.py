"""The store that `gamenight serve` runs: a real Valkey or Redis, for this user only, with every write on disk."""

import fcntl
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from service.conda import InstallError, cached_program
from service.store.connection import StoreError

_LONGEST_SOCKET_PATH = 100


def find_server(tell: Callable[[str], None]) -> str:
    return shutil.which("valkey-server") or shutil.which("redis-server") or cached_valkey(tell)


def cached_valkey(tell: Callable[[str], None]) -> str:
    """conda-forge's Valkey, installed once in the user's cache."""
    try:
        return cached_program("valkey", "valkey-server", "valkey-server", tell)
    except InstallError as error:
        raise StoreError(f"Cannot install Valkey ({error}). Install Redis, or give --redis-url.") from None


class FolderInUse(StoreError):
    pass


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.log = self.path / "store.log"
        self.append_only_dir = self.path / "appendonlydir"
        self.socket = self.path / "store.sock"
        if len(os.fsencode(self.socket)) > _LONGEST_SOCKET_PATH:
            digest = hashlib.sha256(os.fsencode(self.path)).hexdigest()[:16]
            self.socket = Path(tempfile.gettempdir(), f"gamenight-{os.getuid()}-{digest}", "store.sock")
        self.url = f"unix://{quote(str(self.socket))}"
        self.archive_url = f"sqlite:///{quote(str(self.path / 'archive.db'))}"

    def lock(self, wait_seconds: float = 2) -> None:
        """Lock the folder until this process and its store have both ended. Wait a moment for one that is ending."""
        try:
            for folder in (self.path, self.socket.parent):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self.socket.parent != self.path and self.socket.parent.stat().st_uid != os.getuid():
                raise StoreError(f"{self.socket.parent} belongs to another user. Use a shorter --data-dir.")
            descriptor = os.open(self.path / "lock", os.O_CREAT | os.O_RDWR, 0o600)
        except OSError as error:
            raise StoreError(f"Cannot use the data folder {self.path}: {error.strerror}.") from None
        os.set_inheritable(descriptor, True)
        give_up = time.monotonic() + wait_seconds
        while True:
            try:
                return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                if time.monotonic() > give_up:
                    os.close(descriptor)
                    raise FolderInUse(
                        f"The data folder {self.path} is in use by another Gamenight. Stop it, or give --data-dir."
                    ) from None
                time.sleep(0.05)

    def server(self, tell: Callable[[str], None]) -> str:
        """The program to run. Redis and Valkey may not read each other's files, so a folder keeps to its writer."""
        snapshots = sorted(self.append_only_dir.glob("*.base.rdb"), key=os.path.getmtime)
        if not snapshots:
            return find_server(tell)
        with snapshots[-1].open("rb") as snapshot:
            header = snapshot.read(64)  # its first field is the writer's version
        if b"valkey-ver" in header:
            return shutil.which("valkey-server") or cached_valkey(tell)
        return shutil.which("redis-server") or find_server(tell)

    def remove_leftovers(self) -> None:
        """Delete what a store that died while compacting its files left behind, since that may have filled the disk."""
        for leftover in self.path.glob("temp-rewriteaof-*.aof"):
            leftover.unlink()

    def server_command(self, server: str) -> list[str]:
        options = {
            "port": "0",
            "unixsocket": self.socket,
            "unixsocketperm": "600",
            "dir": self.path,
            "logfile": self.log,
            "loglevel": "warning",
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
            "maxmemory-policy": "noeviction",
        }
        return [server, *(part for name, value in options.items() for part in (f"--{name}", str(value)))]
