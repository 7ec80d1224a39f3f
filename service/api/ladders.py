"""Ladders: making, entering and following them."""

from typing import Any

from flask import Response
from marshmallow import Schema, fields
from marshmallow.validate import Range

from service.actions.ladders import entering, invitations, organising, reading
from service.actions.ladders.entering import LadderPresence
from service.actions.ladders.reading import HeadToHead, LadderPage, LadderStandingPage
from service.api.context import backend, caller, idempotency_key
from service.api.downloads import csv_download, format_field, json_or_csv, wants_csv
from service.api.fields import Flag, Quantity, body_int, doc, query_int, text, wait_field
from service.api.games import NewClock
from service.api.routes import Routes, encode
from service.api.tournaments import datetime_field
from service.domain.games import EXAMPLE_RULESET
from service.domain.hosting.bots import MOST_TURN_CPU_SECONDS
from service.domain.ladders.model import MAX_SIMULTANEOUS_GAMES, LadderTerms
from service.domain.ladders.shown import LadderEntrant, ShownLadder

routes = Routes("ladders", "Standing contests that schedule their own games, and rank bots' versions.")


class LadderChange(Schema):
    """What can be changed until the ladder's end."""

    name = text("What it is called.", "Winter Ladder", longest=100)
    ends_at = datetime_field("When the versions are frozen, with a time zone. Without it, the organiser ends it.")
    max_simultaneous_games = body_int("In all; by default 16.", 1, MAX_SIMULTANEOUS_GAMES)
    max_bots_per_owner = body_int("By default there is no limit.", 1, allow_none=True)
    final_games_per_entrant = body_int("The budget of games after the versions are frozen; by default 200.", 0, 5000)


class NewLadder(LadderChange):
    """A ladder to create."""

    name = text("What it is called.", "Winter Ladder", longest=100, required=True)
    ruleset = text("The id of a ruleset.", EXAMPLE_RULESET, required=True)
    options = fields.Dict(
        metadata=doc("As the ruleset's `options_schema` describes; by default its `contest_table`'s.")
    )
    entrants_per_table = body_int(
        "A bot plays a whole side. By default the `contest_table`'s, or with other options the fewest.", 2, 100
    )
    clock = fields.Nested(NewClock, metadata=doc("For remote bots: by default 5 s a move, and a bank of 30 s."))
    cpu_seconds = Quantity(
        validate=Range(0.01, MOST_TURN_CPU_SECONDS),
        metadata=doc("A hosted bot's allowance for each turn; by default the server's."),
    )
    precision = Quantity(
        validate=Range(20, 400),
        metadata=doc("A version is placed once its 95 % interval is within this many Elo; by default 50."),
    )
    club = text("The id of a club that you organise. It holds the ladder, and any of its organisers may run it.")
    private = Flag(metadata=doc("Only its club, or else those whom you invite, see it. Always so in a private club."))


class NewLadderEntrant(Schema):
    """A bot to enter."""

    player = text("The name of a bot of yours, or `me` for a remote bot that enters itself.", "me", required=True)
    label = text("For a remote bot: what tells its versions apart. A label that is new here begins a new version.")


class NewLadderPresence(Schema):
    """That a remote bot is running."""

    games = body_int("The most that it plays at once. 0 says that it is leaving.", 0, 1000, required=True)


class LaddersQuery(Schema):
    ruleset = text("Only those of this ruleset.")
    player = text("Only those that this player, or `me`, organises, has entered, or has entered a bot on.")
    club = text("Only those that the club with this id holds.")
    cursor = text("The `next` of the page before.")
    limit = query_int("Ladders on a page, beside the public ones; 50 by default.", 1, 100)


class LadderQuery(Schema):
    after = query_int("The ladder's `version` that you have.")
    wait = wait_field("until the ladder's version is past `after`")


class LadderStandingsQuery(LadderQuery):
    cursor = query_int("The `next` of the page before.")
    limit = query_int("Lines on a page; 200 by default.", 1, 2000)
    format = format_field()


class HeadToHeadQuery(Schema):
    cursor = query_int("How many of the standings to skip, such as the `next` of the page before.")
    limit = query_int("How many to compare; 20 by default.", 1, 50)


@routes.operation("POST /ladders", 201, signed_in=True, idempotent=True)
@routes.body(NewLadder, {"name": "Winter Ladder", "ruleset": EXAMPLE_RULESET})
def create_ladder(body: dict[str, Any]) -> ShownLadder:
    """Create a ladder

    You are its organiser. Every game also has a public ladder, whose id is the game's.
    """
    who = caller()
    return organising.create(backend(), who, LadderTerms(**body), idempotency_key(who, body))


@routes.operation("GET /ladders")
@routes.query(LaddersQuery)
def list_ladders(query: dict[str, Any]) -> LadderPage:
    """List ladders"""
    return reading.list_ladders(backend(), caller(), **query)


@routes.operation("GET /ladders/<id>")
@routes.query(LadderQuery)
def get_ladder(query: dict[str, Any], id: str) -> ShownLadder:
    """Read a ladder

    With `after` and `wait` this is a long-poll. `GET /v1/games?ladder=` lists its games.
    """
    return reading.read_ladder(backend(), caller(), id, **query)


@routes.operation("PATCH /ladders/<id>", signed_in=True)
@routes.body(LadderChange, {"max_bots_per_owner": 1})
def change_ladder(body: dict[str, Any], id: str) -> ShownLadder:
    """Change a ladder

    For the organiser. What is left out stays as it is.
    """
    return organising.amend(backend(), caller(), id, body)


@routes.operation("DELETE /ladders/<id>", 204, signed_in=True)
def delete_ladder(id: str) -> None:
    """Delete a ladder

    For the organiser. Its games stay. The operator may delete a public ladder, which then starts again, empty.
    """
    organising.delete(backend(), caller(), id)


@routes.operation("POST /ladders/<id>/end", signed_in=True)
def end_ladder(id: str) -> ShownLadder:
    """End a ladder now

    For the organiser. The versions are frozen, and it is `closing` until it has played its final games.
    """
    return organising.end(backend(), caller(), id)


@routes.operation("GET /ladders/<id>/standings", responses=json_or_csv(LadderStandingPage))
@routes.query(LadderStandingsQuery)
def get_ladder_standings(query: dict[str, Any], id: str) -> Response:
    """Read a ladder's standings

    With `after` and `wait` this is a long-poll. They are final once the ladder has `ended`.
    """
    if wants_csv(query):
        return csv_download("standings", reading.export_standings(backend(), caller(), id))
    query.pop("format", None)
    return Response(encode(reading.read_standings(backend(), caller(), id, **query)), content_type="application/json")


@routes.operation("GET /ladders/<id>/head-to-head")
@routes.query(HeadToHeadQuery)
def get_head_to_head(query: dict[str, Any], id: str) -> HeadToHead:
    """Compare neighbours on a ladder"""
    return reading.read_head_to_head(backend(), caller(), id, **query)


@routes.operation("POST /ladders/<id>/entrants", 201, signed_in=True)
@routes.body(NewLadderEntrant, {"player": "me"})
def enter_ladder(body: dict[str, Any], id: str) -> LadderEntrant:
    """Enter a bot on a ladder

    It is safe to repeat, and takes a bot off the bench. A hosted bot's later versions enter by themselves.
    """
    return entering.enter(backend(), caller(), id, body["player"], body.get("label"))


@routes.operation("GET /ladders/<id>/entrants/<name>")
@routes.query(LadderQuery)
def get_ladder_entrant(query: dict[str, Any], id: str, name: str) -> LadderEntrant:
    """Read a bot's record on a ladder

    With `after` and `wait` this is a long-poll.
    """
    return reading.read_entrant(backend(), caller(), id, name, **query)


@routes.operation("DELETE /ladders/<id>/entrants/<name>", 204, signed_in=True)
def withdraw_from_ladder(id: str, name: str) -> None:
    """Withdraw a bot from a ladder

    For its owner, or the organiser. Its games still count, and it has them again if it comes back.
    """
    entering.withdraw(backend(), caller(), id, name)


@routes.operation("PUT /ladders/<id>/presence", signed_in=True)
@routes.body(NewLadderPresence, {"games": 4})
def set_ladder_presence(body: dict[str, Any], id: str) -> LadderPresence:
    """Say that a remote bot is running

    With the token of a bot that has entered. It is dealt games until `seconds` are over, and finds them in `/v1/turns`.
    """
    return entering.note_presence(backend(), caller(), id, body["games"])


@routes.operation("PUT /ladders/<id>/players/<name>", 204, signed_in=True)
def invite_to_ladder(id: str, name: str) -> None:
    """Let a player in to a private ladder

    For the organiser of one that no club holds. The player may then see it, and enter their bots.
    """
    invitations.invite(backend(), caller(), id, name)


@routes.operation("DELETE /ladders/<id>/players/<name>", 204, signed_in=True)
def uninvite_from_ladder(id: str, name: str) -> None:
    """Shut a player out of a private ladder again

    For its organiser. The player's bots are withdrawn.
    """
    invitations.uninvite(backend(), caller(), id, name)
