"""The API's processes: gunicorn with gevent, run as `python -m gamenight.server.http SOCKET_FD WORKERS`.

It is a program of its own because gevent must patch the standard library before anything else imports it.
"""

import gc
import resource
import sys
from contextlib import suppress
from types import FrameType
from typing import Any

import gevent
from gunicorn import util
from gunicorn.app.base import BaseApplication
from gunicorn.workers.ggevent import GeventWorker

from gamenight.server.logs import configure_logs
from service.actions.pause import Pause
from service.settings import Settings

SPARE_CONNECTIONS = 5_000
KEEPALIVE_SECONDS = 75
"""Longer than a proxy's or a client's, so that they are the ones to close an idle connection."""


class Worker(GeventWorker):  # type: ignore[misc]
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Answer the waiters, whom gunicorn would otherwise cut off."""
        super().handle_exit(sig, frame)
        if app := getattr(self, "wsgi", None):
            gevent.spawn(app.extensions["backend"].waiters.close)


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, descriptor: int, workers: int) -> None:
        self._settings = Settings.from_environment()
        self._options = {
            "bind": f"fd://{descriptor}",
            "workers": workers,
            "worker_class": Worker,
            "worker_connections": self._settings.max_waiters + SPARE_CONNECTIONS,
            "keepalive": KEEPALIVE_SECONDS,
            "graceful_timeout": 2,
            "forwarded_allow_ips": "",  # `trusted_proxies` decides, in the app
            "control_socket_disable": True,
            "loglevel": "warning",
            "post_request": _discard_unread_body,
            "on_starting": lambda _: configure_logs(self._settings.log_level),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from service.actions.backend import Backend
        from service.api.app import create_app
        from service.api.problems import unreadable_request

        def write_problem(client: Any, status: int, _reason: str, cause: str) -> None:
            util.write_nonblock(client, unreadable_request(status, cause, self._settings))

        util.write_error = write_problem  # gunicorn's own writes HTML, and no setting changes that
        backend = Backend(self._settings)
        app = create_app(backend)
        backend.waiters.start()
        backend.heartbeat.start()
        gc.freeze()
        # A collection stalls every request. Small young generations keep each one short, and full ones are rare.
        gc.set_threshold(4000, 10, 100)
        return app


def _discard_unread_body(worker: Worker, request: Any, environ: dict[str, Any], response: Any) -> None:
    """Read past a body that the app had no use for. gunicorn would do so without letting other requests run."""
    has_body = "CONTENT_LENGTH" in environ or "HTTP_TRANSFER_ENCODING" in environ
    if not has_body or "gamenight.body" in environ or request.should_close():
        return
    pause, ended = Pause(), False
    with suppress(Exception), gevent.Timeout(KEEPALIVE_SECONDS, False):  # gunicorn's errors share no base class
        while request.body.read(1024):
            pause()
        ended = not request.body.failed
    if not ended:
        request.force_close()


def raise_file_limit() -> None:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (65_536 if hard == resource.RLIM_INFINITY else hard, hard))


if __name__ == "__main__":
    raise_file_limit()
    Server(int(sys.argv[1]), int(sys.argv[2])).run()
