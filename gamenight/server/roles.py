"""Starting the API and the workers under a supervisor."""

import errno
import gc
import http.client
import os
import socket
import sys
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from pathlib import Path

from gamenight.server.supervisor import Supervisor

PORT_WAIT_SECONDS = 2
"""A server that was just killed may hold its port for a moment."""


class CannotStart(Exception):
    """The message is one line that says why, and what to do."""


def listen(host: str, port: int) -> socket.socket:
    """The API's socket. It outlives any one API process, so clients queue while that is started again."""
    give_up = time.monotonic() + PORT_WAIT_SECONDS
    while True:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = socket.create_server((host, port), family=family, backlog=4096)
            # gunicorn sets this too, but a client that connected before it started would wait 40 ms for each answer.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise CannotStart(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
            if time.monotonic() > give_up:
                raise CannotStart(f"Port {port} on {host} is taken. Stop what uses it, or give --port.") from None
            time.sleep(0.05)


def address_of(listener: socket.socket) -> tuple[str, int]:
    host, port = listener.getsockname()[:2]
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port


def start_api(supervisor: Supervisor, listener: socket.socket, workers: int) -> BaseProcess:
    def run() -> None:
        listener.set_inheritable(True)
        module = [sys.executable, "-P", "-m", "gamenight.server.http"]
        os.execv(sys.executable, [*module, str(listener.fileno()), str(workers)])

    return supervisor.start("API", run)


def await_api(supervisor: Supervisor, listener: socket.socket, process: BaseProcess) -> None:
    while not supervisor.stopping:
        if not process.is_alive():
            raise CannotStart("The API stopped as it started. The log above says why.")
        connection = http.client.HTTPConnection(*address_of(listener), timeout=1)
        try:
            connection.request("GET", "/healthz")
            if connection.getresponse().status == 200:
                return
        except OSError:
            time.sleep(0.02)
        finally:
            connection.close()


def start_workers(
    supervisor: Supervisor, redis_url: str, bot_workers: int, listener: socket.socket | None, bots_folder: Path | None
) -> None:
    """With a `bots_folder` in which to unpack them, this machine also builds and hosts bots."""
    from service.workers.crashes import counting_crashes
    from service.workers.processes import processes  # imported once, here, for all the children that are forked

    def without_listener(run: Callable[[], None]) -> Callable[[], None]:
        def child() -> None:
            if listener:
                listener.close()
            run()

        return child

    wanted = processes(redis_url, bot_workers)
    if bots_folder:
        from service.workers.hosting.roles import hosting_processes

        wanted |= hosting_processes(redis_url, bot_workers, bots_folder)
    gc.freeze()  # so that no collection walks the imported modules, which the children share with this process
    for name, run in wanted.items():
        supervisor.start(name, without_listener(counting_crashes(run)))


def save_operator_token(token: str, data_dir: Path) -> Path:
    path = data_dir.expanduser() / "operator-token"
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)
    path.write_text(f"{token}\n")
    return path
