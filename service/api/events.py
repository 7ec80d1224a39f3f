"""A game's events, by page or as a stream, and table talk."""

from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, fields
from marshmallow.validate import Length

from gamenight.kit.schema import Event
from service.actions import reading, talk
from service.actions.reading import EventPage
from service.api import streams
from service.api.context import backend, caller, idempotency_key
from service.api.fields import body_int, doc, query_int, wait_field
from service.api.games import ViewerQuery, viewer_request
from service.api.routes import Routes
from service.domain.events import MessageSent
from service.domain.projection import ShownGame

routes = Routes("events", "Following a game, and table talk.")


class StreamQuery(ViewerQuery):
    after = query_int("The id of the last event that you have; 0 by default.")


class EventsQuery(StreamQuery):
    wait = wait_field("until there is an event")
    cursor = query_int("The `next` of the page before. It takes the place of `after`.")
    limit = query_int("Events on a page; 1,000 by default.", 1, 10_000)


def check_audience(to: object) -> None:
    if to not in ("all", "side") and type(to) is not int:
        raise ValidationError('Give "all", "side" or the number of a seat.')


class NewMessage(Schema):
    """Table talk."""

    text = fields.String(required=True, validate=Length(min=1), metadata=doc("Plain text.", "Good luck!"))
    to = fields.Raw(
        validate=check_audience,
        metadata={
            **doc("`all` (the default), your own `side`, or one seat. Others see only that you spoke."),
            "anyOf": [{"type": "string", "enum": ["all", "side"]}, {"type": "integer", "minimum": 0}],
        },
    )
    seat = body_int("Who speaks. Needed if you hold several seats.")


@routes.operation("GET /games/<id>/events")
@routes.query(EventsQuery)
def list_events(query: dict[str, Any], id: str) -> EventPage:
    """List a game's events

    Every viewer gets the same ids, and only content is withheld. With `wait` this is a long-poll.
    """
    after, limit = query.get("cursor", query.get("after", 0)), query.get("limit", 1000)
    return reading.read_events(backend(), caller(), id, viewer_request(query), after, query.get("wait", 0), limit)


@routes.operation(
    "GET /games/<id>/events/stream",
    **streams.stream_doc(
        "Messages named `event`, each an Event with its id, and after each run of them a `game`.",
        event=Event,
        game=ShownGame,
    ),
)
@routes.query(StreamQuery)
def stream_events(query: dict[str, Any], id: str) -> Response:
    """Stream a game's events

    Server-Sent Events, with a comment as a heartbeat every 15 seconds. It ends when the game does.
    """
    news = reading.follow_game(
        backend(), caller(), id, viewer_request(query), streams.resume_point(query.get("after", 0))
    )
    return streams.stream(None if news is None else map(_messages, news))


def _messages(news: tuple[list[Event], ShownGame] | None) -> bytes:
    if news is None:
        return streams.HEARTBEAT
    events, game = news
    return b"".join([*(streams.message("event", event, event.id) for event in events), streams.message("game", game)])


@routes.operation("POST /games/<id>/messages", 201, signed_in=True, idempotent=True)
@routes.body(NewMessage, {"text": "Good luck!"})
def send_message(body: dict[str, Any], id: str) -> MessageSent:
    """Say something at the table

    For players, until the game ends. It arrives as an event. After the end there is `.../post-game-talk`.
    """
    who = caller()
    return talk.say(
        backend(), who, id, body.get("seat"), body.get("to", "all"), body["text"], idempotency_key(who, body)
    )
