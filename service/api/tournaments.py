"""Tournaments: creating, finding and steering them, and their events."""

from typing import Any, get_args

from flask import Response
from marshmallow import Schema, fields, post_load
from marshmallow.validate import Length, OneOf, Range

from service.actions.tournaments import organising, reading
from service.actions.tournaments.reading import News, TournamentEventPage, TournamentPage
from service.api import streams
from service.api.context import backend, caller, idempotency_key
from service.api.fields import Flag, Items, Quantity, body_int, doc, query_int, text, wait_field
from service.api.games import NewClock
from service.api.routes import Routes
from service.domain.games import EXAMPLE_RULESET
from service.domain.hosting.bots import MOST_TURN_CPU_SECONDS
from service.domain.tournaments import organiser
from service.domain.tournaments.model import TournamentEvent, TournamentStatus
from service.domain.tournaments.shown import ShownTournament
from service.domain.tournaments.terms import MAX_ROUNDS, FormatName, Points, Tiebreak, TournamentTerms

routes = Routes("tournaments", "Creating, steering and following tournaments.")

YEAR = 366 * 86_400


def datetime_field(description: str) -> fields.AwareDateTime:
    problems: dict[str, Any] = {
        "invalid": "Give a time such as 2030-01-15T19:00:00+01:00.",
        "invalid_awareness": "The time needs a zone: end it with Z, or with an offset such as +01:00.",
    }
    return fields.AwareDateTime(allow_none=True, error_messages=problems, metadata=doc(description))


def points_field(description: str = "") -> Quantity:
    return Quantity(validate=Range(-1000, 1000), metadata=doc(description) if description else {})


class NewPoints(Schema):
    """A match is worth `win`, `draw` or `loss` against each rival, averaged over the rivals; or else `places`."""

    win = points_field("By default 1.")
    draw = points_field("By default half way between `win` and `loss`.")
    loss = points_field("By default 0.")
    bye = points_field("By default as much as first place.")
    places = Items(
        points_field(), validate=Length(2, 100), metadata=doc("For first, second and so on. A tie shares its places.")
    )

    @post_load
    def points(self, data: dict[str, Any], **_: Any) -> Points:
        return Points(**data)


class TournamentChange(Schema):
    """What can be changed before the start."""

    name = text("What it is called.", "Winter Cup", longest=100)
    rounds = body_int("By default as many as the format needs.", 1, MAX_ROUNDS, allow_none=True)
    starts_at = datetime_field("With a time zone. Without it, the organiser starts the tournament.")
    open_entry = Flag(metadata=doc("Anyone may join, which is the default. If false, only those invited."))


class NewTournament(TournamentChange):
    """A tournament to create."""

    name = text("What it is called.", "Winter Cup", longest=100, required=True)
    ruleset = text("The id of a ruleset.", EXAMPLE_RULESET, required=True)
    format = fields.String(required=True, validate=OneOf(get_args(FormatName)), metadata=doc("How it is paired."))
    entrants_per_table = body_int("By default the fewest that the game allows.", 2, 100)
    games_per_match = body_int("By default 1. The seats rotate from game to game.", 1, 100)
    round_gap_seconds = Quantity(validate=Range(0, YEAR), metadata=doc("From a round's end to the next one."))
    max_simultaneous_games = body_int("For each entrant; by default 1.", 1, 100)
    same_deals = Flag(metadata=doc("Every table of a round gets the same seeds, and is hidden until all are done."))
    clock = fields.Nested(NewClock, allow_none=True, metadata=doc("By default 30 s a move, and a bank of 120 s."))
    options = fields.Dict(metadata=doc("For every game, as the ruleset's `options_schema` describes."))
    points = fields.Nested(NewPoints, metadata=doc("What a match is worth. A league has Devil Points instead."))
    tiebreaks = Items(
        fields.String(validate=OneOf(get_args(Tiebreak))), metadata=doc("In the order in which they apply.")
    )
    rated = Flag(metadata=doc("Games with only named players change their ratings."))
    advance_per_table = body_int("In a knockout, how many of each table go through; by default 1.", 1, 100)
    cpu_seconds = Quantity(
        validate=Range(0.01, MOST_TURN_CPU_SECONDS),
        metadata=doc("A hosted bot's CPU time for each turn. By default the server's allowance."),
    )
    third_place = Flag(metadata=doc("In a knockout, the beaten semi-finalists play for third place."))
    strike_out_leavers = Flag(metadata=doc("In a round robin or league, who leaves before half-way counts for nobody."))
    stay_open = Flag(metadata=doc("A manual tournament waits for more matches until you finish it."))
    extra_games = body_int("The most that a drawn knockout match adds before the seeds decide; by default 2.", 0, 20)
    club = text("The id of a club that you organise. It holds the tournament, and any of its organisers may run it.")
    private = Flag(
        metadata=doc("Only its club, or else its entrants, see it and its games. Always so in a private club.")
    )


class TournamentsQuery(Schema):
    status = fields.String(validate=OneOf(get_args(TournamentStatus)), metadata=doc("Only those with this status."))
    ruleset = text("Only those of this ruleset.")
    player = text("Only those that this player, or `me`, organises, has entered or is invited to.")
    club = text("Only those that the club with this id holds.")
    cursor = text("The `next` of the page before.")
    limit = query_int("Tournaments on a page; 50 by default.", 1, 200)


class TournamentQuery(Schema):
    after = query_int("The `version` that you have.")
    wait = wait_field("until the tournament's version is past `after`")


class PageQuery(Schema):
    cursor = query_int("The `next` of the page before.")
    limit = query_int("Items on a page; 2,000 by default.", 1, 5000)


def page_of(query: dict[str, Any]) -> tuple[int, int]:
    return query.get("cursor", 0), query.get("limit", 2000)


class TournamentStreamQuery(Schema):
    after = query_int("The id of the last event that you have; 0 by default.")


class TournamentEventsQuery(TournamentStreamQuery, PageQuery):
    wait = wait_field("until there is an event")


@routes.operation("POST /tournaments", 201, signed_in=True, idempotent=True)
@routes.body(NewTournament, {"name": "Winter Cup", "ruleset": EXAMPLE_RULESET, "format": "swiss"})
def create_tournament(body: dict[str, Any]) -> ShownTournament:
    """Create a tournament

    You are its organiser. Its `outlook` says what would happen if it started now. Read its `warnings` too.
    """
    who = caller()
    return organising.create(backend(), who, TournamentTerms(**body), idempotency_key(who, body))


@routes.operation("GET /tournaments")
@routes.query(TournamentsQuery)
def list_tournaments(query: dict[str, Any]) -> TournamentPage:
    """List tournaments"""
    return reading.list_tournaments(backend(), caller(), **query)


@routes.operation("GET /tournaments/<id>")
@routes.query(TournamentQuery)
def get_tournament(query: dict[str, Any], id: str) -> ShownTournament:
    """Read a tournament

    With `after` and `wait` this is a long-poll.
    """
    return reading.read_tournament(backend(), caller(), id, query.get("after", 0), query.get("wait", 0))


@routes.operation("PATCH /tournaments/<id>", signed_in=True)
@routes.body(TournamentChange, {"rounds": 5})
def change_tournament(body: dict[str, Any], id: str) -> ShownTournament:
    """Change a tournament before its start

    For the organiser. What is left out stays as it is.
    """
    return organising.command(backend(), caller(), id, organiser.amend, body)


@routes.operation("DELETE /tournaments/<id>", 204, signed_in=True)
def delete_tournament(id: str) -> None:
    """Delete a tournament and its games

    For the organiser. One that is under way must be cancelled first. Ratings and players' records stay as they are.
    """
    organising.delete(backend(), caller(), id)


@routes.operation("POST /tournaments/<id>/start", signed_in=True)
def start_tournament(id: str) -> ShownTournament:
    """Start a tournament now

    For the organiser. Entrants who have not accepted are dropped. Too few entrants, or too many rounds, is a 409.
    """
    return organising.command(backend(), caller(), id, organiser.start)


@routes.operation("POST /tournaments/<id>/pause", signed_in=True)
def pause_tournament(id: str) -> ShownTournament:
    """Pause a tournament

    For the organiser. Games in play go on, and no others start.
    """
    return organising.command(backend(), caller(), id, organiser.pause)


@routes.operation("POST /tournaments/<id>/resume", signed_in=True)
def resume_tournament(id: str) -> ShownTournament:
    """Resume a tournament

    For the organiser.
    """
    return organising.command(backend(), caller(), id, organiser.resume)


@routes.operation("POST /tournaments/<id>/finish", signed_in=True)
def finish_tournament(id: str) -> ShownTournament:
    """Finish a manual tournament

    For the organiser, once its matches are over. Scheduling another sets it running again.
    """
    return organising.command(backend(), caller(), id, organiser.finish)


@routes.operation("POST /tournaments/<id>/cancel", signed_in=True)
def cancel_tournament(id: str) -> ShownTournament:
    """Cancel a tournament

    For the organiser. Games in play go on to their end, and the standings stay as they are.
    """
    return organising.command(backend(), caller(), id, organiser.cancel)


@routes.operation("GET /tournaments/<id>/events")
@routes.query(TournamentEventsQuery)
def list_tournament_events(query: dict[str, Any], id: str) -> TournamentEventPage:
    """List a tournament's events

    With `wait` this is a long-poll.
    """
    after, limit = query.get("cursor", query.get("after", 0)), page_of(query)[1]
    return reading.read_events(backend(), caller(), id, after, query.get("wait", 0), limit)


@routes.operation(
    "GET /tournaments/<id>/events/stream",
    **streams.stream_doc(
        "Messages named `event`, each a TournamentEvent, and after each run of them a `tournament`.",
        event=TournamentEvent,
        tournament=ShownTournament,
    ),
)
@routes.query(TournamentStreamQuery)
def stream_tournament_events(query: dict[str, Any], id: str) -> Response:
    """Stream a tournament's events

    Server-Sent Events, with a comment as a heartbeat every 15 seconds. It ends when the tournament does.
    """
    news = reading.follow(backend(), caller(), id, streams.resume_point(query.get("after", 0)))
    return streams.stream(None if news is None else map(_messages, news))


def _messages(news: News | None) -> bytes:
    if news is None:
        return streams.HEARTBEAT
    events = (streams.message("event", event, event.id) for event in news[0])
    return b"".join([*events, streams.message("tournament", news[1])])


@routes.operation("GET /tournaments/<id>/audit")
@routes.query(PageQuery)
def get_audit_log(query: dict[str, Any], id: str) -> TournamentEventPage:
    """Read the audit log

    The events that somebody caused: entries, withdrawals, pauses, corrections and so on.
    """
    reading.require_visible(backend(), caller(), id)
    return reading.read_audit(backend(), id, *page_of(query))
