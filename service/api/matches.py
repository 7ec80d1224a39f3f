"""A tournament's matches and standings."""

from typing import Any

from flask import Response
from marshmallow import Schema, fields, post_load
from marshmallow.validate import Length, Range

from service.actions.tournaments import organising, reading, standings
from service.actions.tournaments.reading import MatchPage
from service.actions.tournaments.standings import StandingPage
from service.api.context import backend, caller, idempotency_key
from service.api.downloads import csv_download, format_field, json_or_csv, wants_csv
from service.api.fields import Items, Quantity, body_int, doc, query_int, text
from service.api.routes import Routes, encode
from service.api.tournaments import PageQuery, datetime_field, page_of
from service.domain.tournaments.organiser import MAX_WAITING_MATCHES, Correction, MatchRequest
from service.domain.tournaments.shown import ShownMatch
from service.domain.tournaments.terms import MAX_ROUNDS

routes = Routes("matches", "A tournament's matches and standings.")


class ExportQuery(PageQuery):
    format = format_field()


class MatchesQuery(ExportQuery):
    round = query_int("Only this round's.", 1)
    entrant = text("Only those of the entrant with this id.")


class NewMatch(Schema):
    """A match of a manual tournament."""

    entrants = Items(
        text("An entrant's id or name."),
        required=True,
        validate=Length(1, 100),
        metadata=doc("In the first game's seat order. One alone has a bye."),
    )
    round = body_int("By default the one after these entrants' latest.", 1, MAX_ROUNDS)
    starts_at = datetime_field("With a time zone. By default as soon as its entrants are free.")

    @post_load
    def requested(self, data: dict[str, Any], **_: Any) -> MatchRequest:
        return MatchRequest(**data)


class NewMatches(Schema):
    """Matches to schedule together."""

    matches = Items(
        fields.Nested(NewMatch),
        required=True,
        validate=Length(1, MAX_WAITING_MATCHES),
        metadata=doc("Nobody may be in two of one round."),
    )


class NewMatchResult(Schema):
    """The result that a match is to have."""

    ranks = Items(
        body_int("1 is best.", 1, 100), required=True, metadata=doc("In the order of the match's `entrants`.", [2, 1])
    )
    scores = Items(
        Quantity(validate=Range(-1e9, 1e9)), metadata=doc("For the tie-break `game_score`. By default they stay.")
    )
    reason = text("For the audit log.", longest=500)


@routes.operation("GET /tournaments/<id>/standings", responses=json_or_csv(StandingPage))
@routes.query(ExportQuery)
def get_standings(query: dict[str, Any], id: str) -> Response:
    """Read the standings

    They are worked out from the finished matches, with each tie-break shown. An organiser's CSV also has the
    `external_id` and `email` of each entrant, if any are known.
    """
    if wants_csv(query):
        return csv_download("standings", standings.export_standings(backend(), caller(), id))
    page = standings.read_standings(backend(), caller(), id, *page_of(query))
    return Response(encode(page), content_type="application/json")


@routes.operation("GET /tournaments/<id>/matches", responses=json_or_csv(MatchPage))
@routes.query(MatchesQuery)
def list_matches(query: dict[str, Any], id: str) -> Response:
    """List the matches

    As CSV there is a row for each entrant of each match.
    """
    who, wanted = caller(), (id, query.get("round"), query.get("entrant"))
    if wants_csv(query):
        return csv_download("matches", reading.export_matches(backend(), who, *wanted))
    reading.require_visible(backend(), who, id)
    return Response(encode(reading.read_matches(backend(), *wanted, *page_of(query))), content_type="application/json")


@routes.operation("POST /tournaments/<id>/matches", 201, signed_in=True, idempotent=True)
@routes.body(NewMatches, {"matches": [{"entrants": ["e1", "e2"]}]})
def schedule_matches(body: dict[str, Any], id: str) -> MatchPage:
    """Schedule matches by hand

    For the organiser of a `manual` tournament. All are scheduled, or none is.
    """
    who = caller()
    return organising.schedule(backend(), who, id, body["matches"], idempotency_key(who, body))


@routes.operation("PUT /tournaments/<id>/matches/<match_id>/result", signed_in=True)
@routes.body(NewMatchResult, {"ranks": [2, 1], "reason": "The winner had help."})
def correct_result(body: dict[str, Any], id: str, match_id: str) -> ShownMatch:
    """Correct a result

    For the organiser. It changes the standings, not ratings, and is refused once a knockout has built on it.
    """
    return organising.correct(backend(), caller(), id, match_id, Correction(**body))
