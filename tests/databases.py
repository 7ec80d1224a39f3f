"""A real PostgreSQL for tests, on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

import psutil

from tests.servers import eventually, is_running
from tests.stores import free_port


def find_postgres():
    """The folder of PostgreSQL's server programs, or None. Debian keeps them off PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Postgres:
    """It refuses to run as root, so root runs it as `nobody`, in a temporary folder that `nobody` can reach."""

    def __init__(self):
        self.programs, self.port = find_postgres(), free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="gamenight-postgres-"))
        self.options = {"cwd": self.folder, "env": {**os.environ, "LC_ALL": "C"}}
        if os.getuid() == 0:
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"
        initdb = [self.programs / "initdb", "data", "--username=gamenight", "--auth=trust", "--no-sync", "-E", "UTF8"]
        subprocess.run(initdb, check=True, capture_output=True, **self.options)

    def start(self):
        """Start it, or start it again on the same port and data."""
        command = [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, stderr=log, **self.options)
        eventually(self._answers, 60)
        return self

    def _connect(self):
        import psycopg

        return psycopg.connect(self._url("postgres"), autocommit=True)

    def _answers(self):
        import psycopg

        assert self.process.poll() is None, (self.folder / "log").read_text()
        with suppress(psycopg.OperationalError), self._connect():
            return True

    def _url(self, database):
        return f"postgresql://gamenight@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"test_{uuid.uuid4().hex}"
        with self._connect() as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def kill(self):
        """Kill the server and all its processes, as a crash would."""
        if self.process.poll() is not None:
            return
        self.process.send_signal(signal.SIGSTOP)  # so that it starts no more children
        children = psutil.Process(self.process.pid).children()
        self.process.kill()
        self.process.wait()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        eventually(lambda: not any(map(is_running, children)))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGQUIT)  # its quickest way to stop that frees its shared memory
        self.process.wait()
        shutil.rmtree(self.folder)
