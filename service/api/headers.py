"""Headers on every answer, errors and streams included."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.settings import Settings

_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, X-Request-ID"),
    ("Access-Control-Max-Age", "86400"),
]


def with_headers(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    """Add the security and CORS headers. Allowing any origin is safe, since a token is never sent as a cookie."""
    origins = {origin.strip().rstrip("/") for origin in settings.cors_origins.split(",")}

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        added = [("X-Content-Type-Options", "nosniff")]
        if environ["PATH_INFO"].startswith("/v1/"):
            added.append(("Cache-Control", "no-store"))
        if "*" not in origins:
            added.append(("Vary", "Origin"))
        origin = "*" if "*" in origins else environ.get("HTTP_ORIGIN", "")
        if origin and origin in origins:
            added.append(("Access-Control-Allow-Origin", origin))
            if environ["REQUEST_METHOD"] == "OPTIONS":
                added += _PREFLIGHT
            elif "HTTP_ORIGIN" in environ:
                added.append(("Access-Control-Expose-Headers", "Retry-After, X-Request-ID, Content-Disposition"))

        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            return start_response(status, headers + added, *failure)

        return app(environ, start)

    return serve
