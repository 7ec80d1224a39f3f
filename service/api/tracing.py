"""Each request gets an id, is counted, and at the level `info` is logged."""

import logging
import random
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.api.metrics import count_request
from service.store.heartbeat import Heartbeat

_USABLE_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")

log = logging.getLogger("gamenight.requests")


def with_tracing(app: WSGIApplication, heartbeat: Heartbeat) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, given = time.monotonic(), environ.get("HTTP_X_REQUEST_ID")
        id = environ["request_id"] = (
            given if given and _USABLE_ID.fullmatch(given) else f"{random.getrandbits(64):016x}"
        )

        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            seconds = time.monotonic() - began
            endpoint = environ["werkzeug.request"].endpoint or "none"
            count_request(heartbeat.counters, endpoint.rpartition(".")[2], status[:3], seconds)
            if log.isEnabledFor(logging.INFO):
                # Never the query, where tickets and invite codes travel.
                facts = {"request_id": id, "status": int(status[:3]), "ms": round(seconds * 1000, 1)}
                facts |= {"address": environ.get("REMOTE_ADDR"), "player": environ.get("player_name")}
                log.info("%s %s", environ["REQUEST_METHOD"], environ["PATH_INFO"], extra={"facts": facts})
            return start_response(status, [*headers, ("X-Request-ID", id)], *failure)

        return app(environ, start)

    return serve
