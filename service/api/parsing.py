"""Reading requests strictly: a wrong type or an unknown field is refused by name."""

import re
from typing import Any, ClassVar

import msgspec
from flask import Request
from marshmallow import RAISE, Schema, ValidationError, fields
from marshmallow.validate import Length, Range
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

from service.actions.pause import Pause
from service.api.context import backend
from service.domain.errors import Invalid, Refusal

LARGEST = 2**31 - 1

_STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"')
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_ONE_KIND = bytes.maketrans(b"{}", b"[]")


def read_body(request: Request) -> bytes:
    """Straight from gunicorn, which ends the stream itself. Werkzeug would cut a chunked body short without a word."""
    environ = request.environ
    if "body" not in environ:
        limit, stated = backend().settings.max_body_bytes, int(environ.get("CONTENT_LENGTH") or 0)
        try:
            body = b"" if stated > limit else environ["wsgi.input"].read(limit + 1)
        except Exception as error:  # gunicorn's errors share no base class
            raise BadRequest(f"The body could not be read: {error}.") from None
        if max(stated, len(body)) > limit:
            raise RequestEntityTooLarge
        if len(body) < stated:
            raise BadRequest("The body is shorter than its Content-Length.")
        environ["body"] = body
    return bytes(environ["body"])


def read_json(request: Request) -> Any:
    """The body, whatever its Content-Type says. No body counts as `{}`."""
    body = read_body(request).removeprefix(b"\xef\xbb\xbf")
    settings = backend().settings
    try:
        data = msgspec.json.decode(body) if body else {}
        too_deep = _deeper_than(body, settings.max_json_depth)
    except RecursionError:
        too_deep = True
    except ValueError as error:
        raise Refusal("malformed_json", f"The body is not JSON in UTF-8: {error}.") from None
    if too_deep:
        raise Invalid("body", f"Nesting is limited to {settings.limit('max_json_depth')} levels.")
    return data


def _deeper_than(body: bytes, limit: int) -> bool:
    if body.count(b"[") + body.count(b"{") <= limit:
        return False
    brackets = _STRINGS.sub(b"", body).translate(_ONE_KIND, _NOT_BRACKETS)
    for _ in range(limit):
        brackets = brackets.replace(b"[]", b"")  # takes off the innermost level
    return bool(brackets)


def read_query(request: Request, schema: Schema) -> dict[str, Any]:
    """Field by field: a query's fields are all optional, and none depends on another."""
    query = {}
    for name, value in request.args.items():
        if name in schema.fields:
            try:
                query[name] = schema.fields[name].deserialize(value)
            except ValidationError as error:
                raise Invalid(name, " ".join(error.messages)) from None
        elif name != "ticket":
            raise Invalid(name or "query", "Unknown field.")
    return query


class Parser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION: ClassVar[dict[str, Any]] = {"json": RAISE}  # type: ignore[misc]

    def load_json(self, req: Request, schema: Schema) -> Any:
        return read_json(req)

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> Any:
        messages: Any = error.messages
        (messages,) = messages.values()
        path = ""
        while isinstance(messages, dict):
            key, messages = next(iter(messages.items()))
            path += f"[{key}]" if isinstance(key, int) else "" if key == "_schema" else f".{key}"
        reason = " ".join(messages).replace("Invalid input type.", "It must be a JSON object.")
        raise Invalid(path.removeprefix(".") or "body", reason)


def doc(description: str, example: object = None) -> dict[str, Any]:
    """A field's `metadata`, for the API's reference."""
    return {"description": description} if example is None else {"description": description, "examples": [example]}


class Flag(fields.Boolean):
    """`true` or `false` in a body, and not 1 or "yes"."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class Quantity(fields.Float):
    """A number in a body, and not a string that looks like one."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> float:
        if isinstance(value, str):
            raise self.make_error("invalid")
        return super()._deserialize(value, *args, **kwargs)


class Items(fields.List[Any]):
    """A list that is counted first and read only up to its first fault: a body holds more than can be read quickly."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        next((check for check in self.validators if isinstance(check, Length)), Length(max=100))(value)
        items, pause = [], Pause()
        for index, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                raise ValidationError({index: error.messages}) from None
            pause()
        return items


def body_int(description: str, low: int = 0, high: int = LARGEST, **options: Any) -> fields.Integer:
    """An integer in a body."""
    return fields.Integer(strict=True, validate=Range(low, high), metadata=doc(description), **options)


def query_int(description: str, low: int = 0, high: int = LARGEST, **options: Any) -> fields.Integer:
    """An integer in a query."""
    return fields.Integer(validate=Range(low, high), metadata=doc(description), **options)


def text(description: str, example: str | None = None, *, longest: int = 200, **options: Any) -> fields.String:
    return fields.String(validate=Length(1, longest), metadata=doc(description, example), **options)


def wait_field(until: str) -> fields.Float:
    description = f"Hold the answer for up to this many seconds, {until}. The server caps it, by default at 60."
    return fields.Float(validate=Range(min=0), metadata=doc(description))
