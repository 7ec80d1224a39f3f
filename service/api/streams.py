"""Server-Sent Events."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from flask import Response, request
from redis.exceptions import RedisError

from service.api.routes import encode
from service.domain.errors import Invalid, Refusal

HEARTBEAT = b": heartbeat\n\n"

LAST_EVENT_ID = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "The id of the last event received. It takes the place of `after`.",
    "schema": {"type": "integer", "minimum": 0},
}


def stream_doc(description: str, **messages: type) -> dict[str, Any]:
    """What `Routes.operation` needs to describe a stream. `messages` gives the Struct for each name of a message."""
    # Some tools hold the whole body to this schema and others each message, so it gives no type.
    schema = {"description": "Server-Sent Events. `contentSchema` describes each one.", "contentSchema": messages}
    content = {"text/event-stream": {"schema": schema}}
    responses = {200: {"description": description, "content": content}, 204: {"description": "There is no more."}}
    return {"responses": responses, "x-parameters": [LAST_EVENT_ID]}


def resume_point(after: int) -> int:
    last = request.headers.get("Last-Event-ID")
    if last and not (last.isascii() and last.isdigit() and len(last) < 10):
        raise Invalid("Last-Event-ID", "It must be the id of an event, which is a whole number.")
    return int(last) if last else after


def message(name: str, data: object, id: int | None = None) -> bytes:
    numbered = b"" if id is None else b"id: %d\n" % id
    return b"%sevent: %s\ndata: %s\n\n" % (numbered, name.encode(), encode(data))


def stream(messages: Iterator[bytes] | None) -> Response:
    """Without messages this is 204, which tells an `EventSource` not to come back."""
    if messages is None:
        return Response(status=204)

    def body() -> Iterator[bytes]:
        yield b"retry: 1000\n\n"
        # The status has been sent, so the stream just ends. The client resumes, and is then told what is wrong.
        with suppress(Refusal, RedisError):
            yield from messages

    return Response(body(), headers={"X-Accel-Buffering": "no"}, content_type="text/event-stream")
