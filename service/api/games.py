"""Games: creating, finding and reading them, and their seats."""

from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, fields, post_load, validates_schema
from marshmallow.validate import Length, OneOf, Range

from gamenight.kit.schema import ScoreSheet
from service.actions import exports, game_lists, game_setup, leaving, reading, replays, seating
from service.actions.game_lists import GamePage
from service.actions.game_setup import GameRequest, RequestedSeat
from service.actions.reading import ViewerRequest
from service.api.context import backend, caller, idempotency_key, meter
from service.api.fields import Flag, Items, Quantity, body_int, doc, query_int, text, wait_field
from service.api.game_filters import ExportReplaysQuery, GamesQuery, game_filter
from service.api.routes import Routes
from service.domain.game import Clock
from service.domain.games import EXAMPLE_RULESET
from service.domain.projection import ShownGame
from service.domain.replay import Replay

routes = Routes("games", "Creating, joining and reading games.")

MONTH = 31 * 86_400


class NewSeat(Schema):
    """Who is to sit in a seat. Give exactly one field, apart from `version`."""

    player = text("A player's name, or `me`. A hosted bot sits down at once. Others are invited.", "ada")
    house = text("A house bot of the ruleset.", "greedy")
    open = Flag(metadata=doc("Anyone may take it."))
    invite = Flag(metadata=doc("It gets an `invite_code`, which only you are shown."))
    version = body_int("With a hosted bot of your own as `player`: which version. By default the current one.", 1)

    @validates_schema
    def one_kind(self, data: dict[str, Any], **_: Any) -> None:
        if "version" in data and "player" not in data:
            raise ValidationError('A "version" goes with the "player" that is a hosted bot.')
        if sum(bool(value) for name, value in data.items() if name != "version") != 1:
            raise ValidationError('Give exactly one of "player", "house", "open": true and "invite": true.')

    @post_load
    def requested(self, data: dict[str, Any], **_: Any) -> RequestedSeat:
        return RequestedSeat(**data)


class NewClock(Schema):
    """Time limits. A house bot has none."""

    move_seconds = Quantity(required=True, validate=Range(0.1, MONTH), metadata=doc("Time for each move.", 30))
    bank_seconds = Quantity(validate=Range(0, MONTH), metadata=doc("Extra time for each seat's whole game."))
    on_timeout = fields.String(
        validate=OneOf(["default_move", "forfeit"]),
        metadata=doc("By default the default move is played, and the third timeout in a row forfeits."),
    )

    @post_load
    def clock(self, data: dict[str, Any], **_: Any) -> Clock:
        return Clock(**data)


def check_seed(seed: object) -> None:
    if type(seed) not in (int, str) or len(str(seed)) > 200:
        raise ValidationError("Give an integer, or a string of at most 200 characters.")


class NewGame(Schema):
    """A game to create."""

    ruleset = text("The id of a ruleset.", EXAMPLE_RULESET, required=True)
    seats = Items(fields.Nested(NewSeat), required=True, validate=Length(1, 100), metadata=doc("From seat 0."))
    options = fields.Dict(metadata=doc("As the ruleset's `options_schema` describes."))
    clock = fields.Nested(NewClock, allow_none=True, metadata=doc("By default there is none."))
    private = Flag(metadata=doc("Only its players can see it."))
    rated = Flag(metadata=doc("Needs different named players on its sides, a clock and the default options."))
    take_open_seat = Flag(
        metadata=doc("If someone is waiting at an open table on the same terms, sit down there instead of laying one.")
    )
    seed = fields.Raw(
        validate=check_seed,
        metadata={
            **doc("For debugging: the same seed deals the same game, and a replay's seed deals that game again."),
            "anyOf": [{"type": "integer"}, {"type": "string", "maxLength": 200}],
        },
    )


class SeatRequest(Schema):
    """Which seat to take, or to decline."""

    seat = body_int("By default every seat that names you, or else the first that you can take.")
    invite_code = text("The code of a reserved seat.")
    decline = Flag(metadata=doc("Turn the invitation down, which aborts the game."))


class NewResignation(Schema):
    """Which seat gives up."""

    seat = body_int("Needed if you hold several.")


class ViewerQuery(Schema):
    seat = query_int("Which of your seats to look through. By default one that is to move.")
    invite_code = text("Lets its holder look at a private game.")


def viewer_request(query: dict[str, Any]) -> ViewerRequest:
    return ViewerRequest(query.get("seat"), query.get("invite_code"))


class GameQuery(ViewerQuery):
    after = query_int("The `version` that you have.")
    wait = wait_field("until the game's version is past `after`")


class ReplayQuery(ViewerQuery):
    frames = fields.Boolean(metadata=doc("Add every seat's view of every turn."))


@routes.operation("POST /games", 201, signed_in=True, idempotent=True)
@routes.body(NewGame, {"ruleset": EXAMPLE_RULESET, "seats": [{"player": "me"}, {"house": "greedy"}]})
def create_game(body: dict[str, Any]) -> ShownGame:
    """Create a game

    It begins as soon as every seat is filled. Your own seats need no accepting.
    """
    who = caller()
    return game_setup.create_game(backend(), who, GameRequest(**body), idempotency_key(who, body))


@routes.operation("GET /games")
@routes.query(GamesQuery)
def list_games(query: dict[str, Any]) -> GamePage:
    """List games

    Public games, newest first. With `player` or `tournament`, also those private ones that you may see.
    """
    cursor, limit = query.pop("cursor", None), query.pop("limit", 50)
    return game_lists.list_games(backend(), caller(), game_filter(query), cursor, limit)


_GZIP_FILE = {"application/gzip": {"schema": {"type": "string", "format": "binary"}}}


@routes.operation("GET /replays", responses={200: {"description": "A line for each replay.", "content": _GZIP_FILE}})
@routes.query(ExportReplaysQuery)
def export_replays(query: dict[str, Any]) -> Response:
    """Export replays

    The replay of each ended game that the same filters would list, newest first, as JSON lines in one gzip file.
    The file is streamed. If it is cut short, decompressing it fails at that point.
    """
    with_frames = query.pop("frames", False)
    pieces = exports.export_replays(backend(), caller(), [game_filter(query)], with_frames)
    headers = {"Content-Disposition": 'attachment; filename="replays.jsonl.gz"'}
    return Response(pieces, headers=headers, content_type="application/gzip")


@routes.operation("GET /games/<id>")
@routes.query(GameQuery)
def get_game(query: dict[str, Any], id: str) -> ShownGame:
    """Read a game

    As you may see it: without a token, as a spectator. With `after` and `wait` this is a long-poll.
    """
    who = caller(metered=False)
    game = reading.read_game(backend(), who, id, viewer_request(query), query.get("after", 0), query.get("wait", 0))
    if game.seat not in game.to_move:
        meter(who)
    return game


@routes.operation("DELETE /games/<id>", signed_in=True)
def abort_game(id: str) -> ShownGame:
    """Abort a game

    For its creator and its players, until one of the players has moved or a rated game is dealt.
    The operator may at any time.
    """
    return leaving.abort(backend(), caller(), id)


@routes.operation("POST /games/<id>/seats", signed_in=True)
@routes.body(SeatRequest, {})
def take_seat(body: dict[str, Any], id: str) -> ShownGame:
    """Take a seat, or answer an invitation"""
    seat, code = body.get("seat"), body.get("invite_code")
    return seating.take_seat(backend(), caller(games=[id]), id, seat, code, body.get("decline", False))


@routes.operation("POST /games/<id>/resignation", signed_in=True)
@routes.body(NewResignation, {})
def resign(body: dict[str, Any], id: str) -> ShownGame:
    """Resign

    Your side ranks last. While two other sides remain, it is played by default moves.
    """
    return leaving.resign(backend(), caller(), id, body.get("seat"))


@routes.operation("GET /games/<id>/score")
@routes.query(ViewerQuery)
def get_score(query: dict[str, Any], id: str) -> ScoreSheet:
    """Read the score sheet"""
    return reading.read_score(backend(), caller(), id, viewer_request(query))


@routes.operation("GET /games/<id>/replay")
@routes.query(ReplayQuery)
def get_replay(query: dict[str, Any], id: str) -> Replay:
    """Read the replay

    Once the game is over: the seed, every move and every event, face up.
    """
    return replays.read_replay(backend(), caller(), id, viewer_request(query), query.get("frames", False))
