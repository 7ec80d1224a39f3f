"""Moves, one at a time or many in a request. These routes are hot, so msgspec reads their bodies."""

from typing import Annotated, Any

from flask import request
from marshmallow import Schema, fields
from msgspec import Meta, Struct
from msgspec.structs import asdict, astuple

from gamenight.kit.schema import parse
from service.actions import playing, reading, turns
from service.actions.playing import MoveRequest
from service.actions.reading import MovePage
from service.actions.turns import TurnQuery, Turns
from service.api.body import read_body, read_json
from service.api.context import backend, caller, meter
from service.api.fields import LARGEST, doc, query_int, text, wait_field
from service.api.games import ViewerQuery, viewer_request
from service.api.problems import Problem, problem_of
from service.api.routes import Routes
from service.domain.errors import Invalid, Refusal
from service.domain.hosting.turns import Remarks
from service.domain.projection import ShownGame

routes = Routes("moves", "Playing: one game at a time, or all of yours through `/v1/turns`.")

Turn = Annotated[int, Meta(ge=0, le=LARGEST, description="The game's `turn`. It makes the move safe to repeat.")]
SeatNumber = Annotated[Annotated[int, Meta(ge=0, le=LARGEST)] | None, Meta(description="Needed if you hold several.")]
Log = Annotated[str | None, Meta(description="For your own eyes, in the game's logs. About 4 KB of it is kept.")]
Label = Annotated[
    Annotated[str, Meta(max_length=100)] | None, Meta(description="Your bot's version. The seat shows the latest.")
]
FallbackCause = Annotated[
    Annotated[str, Meta(pattern="^[a-z_]{1,30}$", max_length=30)] | None,
    Meta(description="Marks a move that is sent because the bot failed to choose: why, such as `exception`."),
]
AnyMove = Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/Move"})]
AnyGameMove = Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/GameMove"})]


class NewMove(Struct, frozen=True, forbid_unknown_fields=True):
    """A move for one turn."""

    turn: Turn
    move: AnyMove
    seat: SeatNumber = None
    log: Log = None
    label: Label = None
    fallback: FallbackCause = None


class GameMove(Struct, frozen=True, forbid_unknown_fields=True):
    """A move for one turn of one game."""

    game: Annotated[str, Meta(description="The game's id.")]
    turn: Turn
    move: AnyMove
    seat: SeatNumber = None
    log: Log = None
    label: Label = None
    fallback: FallbackCause = None


class NewMoves(Struct, frozen=True, forbid_unknown_fields=True):
    """Moves in any number of games."""

    moves: Annotated[list[AnyGameMove], Meta(description="A refused one stops no other.")] = []
    join: Annotated[
        list[str],
        Meta(description="Ids of games in which to accept an invitation first, or else to take an open seat."),
    ] = []


class MoveAccepted(Struct, frozen=True):
    """The move counts or the seat is yours, now or from an earlier request."""

    ok: Annotated[bool, Meta(extra_json_schema={"const": True})] = True


class MoveRefused(Problem, frozen=True):
    """The problem with one move or seat of a request."""

    ok: Annotated[bool, Meta(extra_json_schema={"const": False})] = False


_OUTCOME = {"anyOf": [{"$ref": f"#/components/schemas/Move{kind}"} for kind in ("Accepted", "Refused")]}


class TurnsPlayed(Turns, frozen=True):
    """What became of the moves, and what waits for the player now."""

    results: Annotated[
        list[Any], Meta(description="One for each move, in order.", extra_json_schema={"items": _OUTCOME})
    ]
    joined: Annotated[list[Any], Meta(description="One for each of `join`.", extra_json_schema={"items": _OUTCOME})]


ACCEPTED = MoveAccepted()


class MoveQuery(Schema):
    wait = wait_field("until your next turn or the end")


class MovesQuery(ViewerQuery):
    cursor = query_int("The `next` of the page before.")
    limit = query_int("Moves on a page; 1,000 by default.", 1, 10_000)


class TurnsQuery(Schema):
    after = text("The `cursor` of the last answer. Without it you get all that waits for you.")
    wait = wait_field("until there is something")
    limit = query_int("The most entries in one answer; 100 by default.", 1, 1000)
    min_items = query_int("Hold the answer, within `wait`, until it has this many entries; 1 by default.", 1, 1000)
    ruleset = text("Only games of this ruleset.")
    events = fields.Boolean(metadata=doc("Add to each game the `events` from that seat's last move on."))


def _body(struct: type, example: object) -> dict[str, Any]:
    return {"required": True, "content": {"application/json": {"schema": struct, "example": example}}}


@routes.operation(
    "POST /games/<id>/moves", signed_in=True, requestBody=_body(NewMove, {"turn": 7, "move": {"type": "pass"}})
)
@routes.fast_query(MoveQuery)
def play_move(query: dict[str, Any], id: str) -> ShownGame:
    """Make a move

    The same move for the same turn is answered with 200 and changes nothing, however late. Refusals are
    `turn_already_played`, `turn_timed_out`, `not_your_turn` and `game_over` (409), and `illegal_move` and
    `invalid_request` (422). A refused move costs nothing.
    """
    read_body(request)
    who = caller(metered=False, games=[id])
    try:
        body: NewMove = parse(read_json(request), NewMove, "")
        return playing.play(backend(), who, _request_for(id, body), query.get("wait", 0))
    except Refusal:
        meter(who)
        raise


@routes.operation("GET /games/<id>/moves")
@routes.query(MovesQuery)
def list_moves(query: dict[str, Any], id: str) -> MovePage:
    """List a game's moves

    As far as you may know them.
    """
    return reading.read_moves(
        backend(), caller(), id, viewer_request(query), query.get("cursor", 0), query.get("limit", 1000)
    )


@routes.operation("GET /turns", signed_in=True)
@routes.fast_query(TurnsQuery)
def get_turns(query: dict[str, Any]) -> Turns:
    """Wait for your turns

    Each turn is given once for a cursor. A cursor that the store does not know is 409 `resync`: ask again without it.
    """
    who = caller(metered=False)
    waiting = turns.read_turns(backend(), who, TurnQuery(**query))
    if not waiting.items:
        meter(who)
    return waiting


@routes.operation(
    "POST /turns",
    signed_in=True,
    requestBody=_body(NewMoves, {"moves": [{"game": "1a2b3c4d5e6f708192a3b", "turn": 7, "move": {"type": "pass"}}]}),
    structs=[GameMove],
    answer_structs=[MoveAccepted, MoveRefused],
)
@routes.fast_query(TurnsQuery)
def play_turns(query: dict[str, Any]) -> TurnsPlayed:
    """Make many moves, then wait for your turns

    A refused move stops no other, and is answered without waiting. Its turn stays open, but is not given again for
    this cursor.
    """
    body: NewMoves = parse(read_json(request), NewMoves, "")
    most = backend().settings.max_batch_moves + 1  # one more is refused
    joins, requests = body.join[:most], [_move_request(move) for move in body.moves[:most]]
    who = caller(
        metered=False, games=[*joins, *(requested.game for requested in requests if isinstance(requested, MoveRequest))]
    )
    refusals, waiting = turns.play_turns(backend(), who, joins, requests, TurnQuery(**query))
    if all(refusals) and not waiting.items:
        meter(who)
    results = [ACCEPTED if refusal is None else MoveRefused(*astuple(problem_of(refusal))) for refusal in refusals]
    joined, results = results[: len(joins)], results[len(joins) :]
    return TurnsPlayed(**asdict(waiting), results=results, joined=joined)


def _move_request(data: object) -> MoveRequest | Refusal:
    try:
        move: GameMove = parse(data, GameMove, "")
    except Invalid as refusal:
        return refusal
    return _request_for(move.game, move)


def _request_for(game: str, move: NewMove | GameMove) -> MoveRequest:
    remarks = Remarks(move.log, move.label, move.fallback) if move.log or move.label or move.fallback else None
    return MoveRequest(game, move.turn, move.move, move.seat, remarks)
