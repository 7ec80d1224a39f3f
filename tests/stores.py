"""Real stores for tests, on loopback TCP: alone, as replicas and as sentinels."""

import socket
import subprocess
from pathlib import Path

from redis import Redis, RedisError

from service.store.embedded import find_server
from tests.servers import eventually


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisServer:
    """`lines` are added to its configuration. By default it keeps every write, as the embedded store does."""

    def __init__(self, folder, *lines, program=None, sentinel=False):
        self.folder, self.port = Path(folder), free_port()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.url = f"redis://127.0.0.1:{self.port}"
        self.redis = Redis.from_url(self.url, protocol=2)
        durable = [] if sentinel else ["appendonly yes", "appendfsync always", 'save ""', "repl-diskless-sync-delay 0"]
        settings = ["bind 127.0.0.1", f"port {self.port}", "logfile store.log", *durable, *lines]
        (self.folder / "redis.conf").write_text("\n".join(settings) + "\n")
        self.command = [program or find_server(print), str(self.folder / "redis.conf"), *["--sentinel"] * sentinel]

    def start(self):
        self.process = subprocess.Popen(self.command, cwd=self.folder)
        eventually(self._answers)
        return self

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "store.log").read_text()
        try:
            return self.redis.ping()
        except RedisError:
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
