"""A request's body, as bytes or as JSON, within limits that keep it from holding up other requests."""

import codecs
from typing import Any

import msgspec
from flask import Request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

from service.actions.pause import Pause
from service.api.context import backend
from service.domain.errors import Invalid, Refusal
from service.settings import Settings

MOST_FIELDS = 1_000
"""In one JSON object. marshmallow writes an error for every unknown field, which is slow for many."""

_PIECE_BYTES = 65_536
_CHUNKED_PIECE_BYTES = 1024
"""Small, because gunicorn is slow over a body of many tiny chunks."""


def read_body(request: Request, limit: int | None = None) -> bytes:
    """The whole body. Werkzeug's `get_data` would cut a long chunked body short, and report nothing."""
    environ = request.environ
    if "gamenight.body" not in environ:
        limit, stated = limit or backend().settings.max_body_bytes, int(environ.get("CONTENT_LENGTH") or 0)
        if stated > limit:
            raise RequestEntityTooLarge
        body = _read_stream(environ["wsgi.input"], limit, _PIECE_BYTES if stated else _CHUNKED_PIECE_BYTES)
        if len(body) < stated:
            raise BadRequest("The body is shorter than its Content-Length.")
        environ["gamenight.body"] = body
    return bytes(environ["gamenight.body"])


def _read_stream(stream: Any, limit: int, piece_bytes: int) -> bytes:
    """Read piece by piece, and let other requests run in between."""
    body, pause = bytearray(), Pause()
    while True:
        try:
            piece = stream.read(piece_bytes)
        except Exception as error:  # gunicorn's errors share no base class
            raise BadRequest(f"The body could not be read: {error}.") from None
        body += piece
        if len(body) > limit:
            raise RequestEntityTooLarge
        if len(piece) < piece_bytes:
            return bytes(body)
        pause()


def read_json(request: Request) -> Any:
    """The body as JSON, whatever its Content-Type says. No body counts as `{}`."""
    body, settings = read_body(request).removeprefix(codecs.BOM_UTF8), backend().settings
    if not body:
        return {}
    # Each value follows a comma or an opening bracket, so this bounds the work before any is decoded.
    if body.count(b",") + body.count(b"[") + body.count(b"{") > settings.max_json_values:
        raise Invalid(
            "body", f"Its values, commas in strings included, are limited to {settings.limit('max_json_values')}."
        )
    try:
        data = msgspec.json.decode(body)
    except RecursionError:
        raise _too_deep(settings) from None
    except ValueError as error:
        raise Refusal("malformed_json", f"The body is not JSON in UTF-8: {error}.") from None
    _check_shape(data, settings)
    return data


def _check_shape(data: Any, settings: Settings) -> None:
    """Refuse JSON that is nested too deeply or has too wide an object. It is read one level at a time."""
    level, depth, pause = [data], 0, Pause()
    while containers := [value for value in level if type(value) is dict or type(value) is list]:
        depth += 1
        if depth > settings.max_json_depth:
            raise _too_deep(settings)
        level = []
        for container in containers:
            if isinstance(container, list):
                level += container
            elif len(container) <= MOST_FIELDS:
                level += container.values()
            else:
                raise Invalid("body", f"An object is limited to {MOST_FIELDS} fields.")
        pause()


def _too_deep(settings: Settings) -> Invalid:
    return Invalid("body", f"Nesting is limited to {settings.limit('max_json_depth')} levels.")
