"""What follows a game: its players' talk, and a rematch."""

from typing import Any

from marshmallow import Schema, fields
from marshmallow.validate import Length

from service.actions import post_game_talk, rematches
from service.api.context import backend, caller, idempotency_key
from service.api.fields import body_int, doc, query_int, wait_field
from service.api.games import ViewerQuery, viewer_request
from service.api.routes import Routes
from service.domain.post_game_talk import PostGameMessage, PostGameTalk
from service.domain.projection import ShownGame

routes = Routes("after_games", "What follows a game: its players' talk, and a rematch.")


class PostGameTalkQuery(ViewerQuery):
    after = query_int("The id of the last message that you have; 0 by default.")
    wait = wait_field("until there is a message")


class NewPostGameMessage(Schema):
    """Something to say after the game."""

    text = fields.String(required=True, validate=Length(min=1), metadata=doc("Plain text.", "Good game!"))
    seat = body_int("Who speaks. Needed if you hold several seats.")


@routes.operation("POST /games/<id>/rematch", signed_in=True, idempotent=True)
def ask_for_rematch(id: str) -> ShownGame:
    """Offer or accept a rematch

    For the players of an ended game. The first to ask makes a game on the same terms, to which the others are
    invited. Whoever asks while that is waiting or in play sits down at it.
    """
    who = caller()
    return rematches.ask_for_rematch(backend(), who, id, idempotency_key(who, {}))


@routes.operation("GET /games/<id>/post-game-talk")
@routes.query(PostGameTalkQuery)
def get_post_game_talk(query: dict[str, Any], id: str) -> PostGameTalk:
    """Read the talk after a game

    With `wait` this is a long-poll.
    """
    after, wait = query.get("after", 0), query.get("wait", 0)
    return post_game_talk.read_talk(backend(), caller(), id, viewer_request(query), after, wait)


@routes.operation("POST /games/<id>/post-game-talk", 201, signed_in=True, idempotent=True)
@routes.body(NewPostGameMessage, {"text": "Good game!"})
def send_post_game_message(body: dict[str, Any], id: str) -> PostGameMessage:
    """Say something after the game

    For its players, for 15 minutes. All who may see the game can read it. It is no event, and is not in the replay.
    """
    who = caller()
    return post_game_talk.say(backend(), who, id, body.get("seat"), body["text"], idempotency_key(who, body))
