"""Every error as an RFC 9457 problem."""

import logging
from http import HTTPStatus
from typing import Annotated

from flask import Flask, Response, request
from msgspec import Meta, Struct, json
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge

from service.archive.errors import ArchiveUnavailable
from service.domain import errors
from service.settings import Settings
from service.store.connection import is_full, is_unavailable
from service.store.disk import DiskNearlyFull

MEDIA_TYPE = "application/problem+json"

_STATUSES = {
    errors.TooLarge: 413,
    errors.GameUnavailable: 503,
    errors.Unavailable: 503,
    errors.Unauthorized: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Unprocessable: 422,
    errors.TooMany: 429,
    errors.GameFailed: 500,
}

log = logging.getLogger(__name__)


class Problem(Struct, frozen=True):
    """Why a request was refused (RFC 9457). A refused request has changed nothing."""

    title: Annotated[str, Meta(description="The name of the HTTP status.")]
    status: int
    code: Annotated[str, Meta(description="Stable, for programs.", examples=["illegal_move"])]
    detail: Annotated[str, Meta(description="What was wrong, and what to do.")]
    field: Annotated[str | None, Meta(description="The path of the field at fault, such as `seats[1].house`.")] = None


def problem_of(refusal: errors.Refusal) -> Problem:
    status = next((status for kind, status in _STATUSES.items() if isinstance(refusal, kind)), 400)
    return Problem(HTTPStatus(status).phrase, status, refusal.code, refusal.detail, refusal.field)


def _respond(problem: Problem, headers: dict[str, str] | None = None) -> Response:
    return Response(json.encode(problem), problem.status, headers, content_type=MEDIA_TYPE)


def _problem_response(status: int, code: str, detail: str, headers: dict[str, str] | None = None) -> Response:
    return _respond(Problem(HTTPStatus(status).phrase, status, code, detail), headers)


def unreadable_request(status: int, cause: str, settings: Settings) -> bytes:
    """The whole answer to a request that the HTTP server could not read, and so never gave to the app."""
    if status == 414:
        answer = _problem_response(414, "uri_too_long", f"{cause}.")
    elif status == 431:
        answer = _problem_response(431, "headers_too_large", f"{cause}.")
    elif status == 500:
        answer = _problem_response(500, "internal_error", "The server failed. The operator's log says why.")
    else:
        answer = _problem_response(
            400, "bad_request", f"This is not an HTTP request that the server can read: {cause}."
        )
    answer.headers.update({"Connection": "close", "X-Content-Type-Options": "nosniff"})
    if settings.cors_origins.strip() == "*":  # its Origin is not known
        answer.headers["Access-Control-Allow-Origin"] = "*"
    return f"HTTP/1.1 {answer.status}\r\n{answer.headers}".encode() + answer.get_data()


def _why_unavailable(error: Exception) -> str:
    if isinstance(error, DiskNearlyFull):
        return str(error)
    if isinstance(error, ArchiveUnavailable):
        return "The archive of ended games is down. Games in play go on. Send the request again."
    cause = "The store's memory is full (`maxmemory`)" if is_full(error) else "The store is down or full"
    return f"{cause}. Send the request again: a move is safe to repeat."


def register(app: Flask, settings: Settings) -> None:
    @app.errorhandler(errors.Refusal)
    def refused(refusal: errors.Refusal) -> Response:
        headers = {"WWW-Authenticate": "Bearer"} if isinstance(refusal, errors.Unauthorized) else {}
        if isinstance(refusal, errors.GameUnavailable):
            headers["Retry-After"] = "1"
        if isinstance(refusal, errors.TooMany):
            headers["Retry-After"] = str(refusal.retry_after)
        return _respond(problem_of(refusal), headers)

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> Response:
        if isinstance(error, RequestEntityTooLarge):
            return _problem_response(
                413, "body_too_large", f"A body is limited to {settings.limit('max_body_bytes')} bytes."
            )
        if isinstance(error, MethodNotAllowed):
            allowed = ", ".join(sorted(error.valid_methods or ()))
            return _problem_response(405, "method_not_allowed", f"This route takes {allowed}.", {"Allow": allowed})
        if isinstance(error, NotFound):
            return _problem_response(404, "not_found", f"There is nothing at {request.path}. /docs lists the routes.")
        status = HTTPStatus(error.code or 500)
        return _problem_response(status.value, status.name.lower(), error.description or status.description)

    @app.errorhandler(Exception)
    def failed(error: Exception) -> Response:
        if is_unavailable(error):
            return _problem_response(503, "store_unavailable", _why_unavailable(error), {"Retry-After": "1"})
        id = request.environ["request_id"]
        log.exception("%s %s failed", request.method, request.path, extra={"facts": {"request_id": id}})
        return _problem_response(
            500, "internal_error", f"The server failed. The operator's log says why, under the request {id}."
        )
