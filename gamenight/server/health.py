"""A container's health check: `python -m gamenight.server.health api` or `worker`. It exits with 0 if all is well."""

import http.client
import os
import socket
import sys


def api_is_ready() -> bool:
    connection = http.client.HTTPConnection("127.0.0.1", int(os.environ.get("GAMENIGHT_PORT", 8000)), timeout=5)
    connection.request("GET", "/readyz")
    return connection.getresponse().status == 200


def workers_are_alive() -> bool:
    """Whether the store has lately heard from a worker on this host."""
    from rq import Worker

    from service.store.connection import connect

    workers = Worker.all(connect(os.environ["GAMENIGHT_REDIS_URL"]))
    return any(worker.hostname == socket.gethostname() for worker in workers)


if __name__ == "__main__":
    sys.exit(not {"api": api_is_ready, "worker": workers_are_alive}[sys.argv[1]]())
