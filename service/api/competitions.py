"""Competitions: defining, entering, steering and following them."""

from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, fields, validates_schema
from marshmallow.validate import Length, OneOf
from msgspec.structs import replace

from service.actions.competitions import downloads, entering, organising, reading
from service.actions.competitions.entering import EntrantRequest, SubmissionRequest
from service.actions.competitions.organising import CompetitionPlan
from service.actions.competitions.reading import (
    CompetitionEntrantPage,
    CompetitionEventPage,
    CompetitionPage,
    CompetitionStandingPage,
)
from service.api.competition_definitions import NewCompetition, definition_of, read_leniently
from service.api.context import backend, caller, idempotency_key
from service.api.downloads import csv_download
from service.api.fields import Items, body_int, doc, query_int, text, wait_field
from service.api.routes import Routes
from service.domain.competitions import organiser
from service.domain.competitions.shown import CompetitionEntrant, ShownCompetition
from service.domain.competitions.terms import MAX_ENTRANTS
from service.domain.games import EXAMPLE_RULESET

routes = Routes("competitions", "Stages that are tournaments or ladders, with a deadline for code and one result.")

_EXAMPLE = {"name": "Winter Cup", "stages": [{"id": "final", "ruleset": EXAMPLE_RULESET, "format": "knockout"}]}


def _file(description: str, media_type: str) -> dict[int, Any]:
    return {
        200: {"description": description, "content": {media_type: {"schema": {"type": "string", "format": "binary"}}}}
    }


def _attachment(pieces: Any, name: str, media_type: str) -> Response:
    return Response(pieces, content_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'})


class NewCompetitionPlan(Schema):
    """A definition to check."""

    definition = fields.Dict(required=True, metadata=doc("A `NewCompetition`, which may have any number of faults."))
    competition = text("The id of the competition that it amends. By default the one that has its `key`, if any.")
    entrants = body_int("How many to plan for. By default its entrants or its club's members, or 16.", 1, MAX_ENTRANTS)


class NewCompetitionEntrant(Schema):
    """Who is to enter. With no fields it is you, with your team if you have one in the competition's club."""

    members = Items(text("A player's name, or `me`."), validate=Length(1, 10), metadata=doc("A player or a team."))
    house = text("A house bot that every game of the competition has.", "greedy")
    name = text("By default the members' names. A club's team has its own.")
    seed = body_int("1 is best. By default entrants are seeded in order of entry.", 1)

    @validates_schema
    def one_kind(self, data: dict[str, Any], **_: Any) -> None:
        if "members" in data and "house" in data:
            raise ValidationError('Give "members" or "house", not both.')


class NewSubmission(Schema):
    """The bot that is to play for you."""

    bot = text("The name of a hosted bot of yours.", "deep-freeze", required=True)
    version = body_int("By default its latest working one, as of the deadline.", 1, allow_none=True)
    ruleset = text("By default it plays every game of the competition that it can.")


class NewExtension(Schema):
    """A later deadline for one entrant."""

    until = fields.AwareDateTime(required=True, metadata=doc("With a time zone."))


class CompetitionsQuery(Schema):
    club = text("Only those of the club with this id.")
    mine = fields.Boolean(metadata=doc("Only those that you organise or have entered, and those of your clubs."))
    cursor = text("The `next` of the page before.")
    limit = query_int("Competitions on a page; 50 by default.", 1, 100)


class CompetitionQuery(Schema):
    after = query_int("The `version` that you have.")
    wait = wait_field("until the competition's version is past `after`")


class CompetitionPageQuery(Schema):
    cursor = query_int("The `next` of the page before.")
    limit = query_int("Items on a page.", 1, 1000)


class CompetitionEventsQuery(CompetitionPageQuery):
    cursor = query_int("The id of the last event that you have.")
    wait = wait_field("until there is an event")


class MarksQuery(Schema):
    format = fields.String(validate=OneOf(["csv"]), metadata=doc("Adds the byte order mark that Excel needs."))


class CompetitionReplaysQuery(Schema):
    stage = text("Only the games of the stage with this id, and of the play-offs for it.")
    frames = fields.Boolean(metadata=doc("Include each replay's frames."))


@routes.operation("POST /competition-plans", signed_in=True)
@routes.body(NewCompetitionPlan, {"definition": _EXAMPLE})
def plan_competition(body: dict[str, Any]) -> CompetitionPlan:
    """Check a definition

    It changes nothing, and gives the timetable, the number of games and every problem at once.
    """
    who = caller()
    who.signed_in()
    definition, faults = read_leniently(body["definition"])
    if definition is None:
        return CompetitionPlan(problems=faults)
    plan = organising.plan(backend(), who, definition, body.get("competition"), body.get("entrants"))
    return replace(plan, problems=faults + plan.problems)


@routes.operation("POST /competitions", 201, signed_in=True, idempotent=True)
@routes.body(NewCompetition, _EXAMPLE)
def create_competition(body: dict[str, Any]) -> ShownCompetition:
    """Create a competition"""
    who = caller()
    return organising.create(backend(), who, definition_of(body), idempotency_key(who, body))


@routes.operation("GET /competitions")
@routes.query(CompetitionsQuery)
def list_competitions(query: dict[str, Any]) -> CompetitionPage:
    """List competitions"""
    return reading.list_competitions(backend(), caller(), **query)


@routes.operation("GET /competitions/<id>")
@routes.query(CompetitionQuery)
def get_competition(query: dict[str, Any], id: str) -> ShownCompetition:
    """Read a competition

    With `after` and `wait` this is a long-poll.
    """
    return reading.read_competition(backend(), caller(), id, **query)


@routes.operation("PUT /competitions/<id>", signed_in=True)
@routes.body(NewCompetition, _EXAMPLE)
def amend_competition(body: dict[str, Any], id: str) -> ShownCompetition:
    """Replace a competition's definition

    For its organisers. Of a stage that has begun, only the name, a ladder's end and the confirmation can change.
    """
    return organising.amend(backend(), caller(), id, definition_of(body))


@routes.operation("DELETE /competitions/<id>", 204, signed_in=True)
def delete_competition(id: str) -> None:
    """Delete a competition

    For its organisers. One that is running must be cancelled first. Its tournaments and ladders stay.
    """
    organising.delete(backend(), caller(), id)


@routes.operation("POST /competitions/<id>/cancel", signed_in=True)
def cancel_competition(id: str) -> ShownCompetition:
    """Cancel a competition

    For its organisers. The stages that are running are cancelled too.
    """
    return organising.command(backend(), caller(), id, organiser.cancel)


@routes.operation("POST /competitions/<id>/stages/<stage>/start", signed_in=True)
def start_stage(id: str, stage: str) -> ShownCompetition:
    """Start a stage now

    For the organisers. It waits no longer for its time, the deadline or an extension.
    """
    return organising.command(backend(), caller(), id, organiser.start_stage, stage)


@routes.operation("POST /competitions/<id>/stages/<stage>/confirm", signed_in=True)
def confirm_stage(id: str, stage: str) -> ShownCompetition:
    """Confirm a stage's result

    For the organisers. The stages that follow it are then drawn.
    """
    return organising.command(backend(), caller(), id, organiser.confirm_stage, stage)


@routes.operation("GET /competitions/<id>/events")
@routes.query(CompetitionEventsQuery)
def list_competition_events(query: dict[str, Any], id: str) -> CompetitionEventPage:
    """List a competition's events

    With `cursor` and `wait` this is a long-poll.
    """
    return reading.read_events(backend(), caller(), id, **query)


@routes.operation("GET /competitions/<id>/standings")
@routes.query(CompetitionPageQuery)
def get_competition_standings(query: dict[str, Any], id: str) -> CompetitionStandingPage:
    """Read a competition's standings"""
    return reading.read_standings(backend(), caller(), id, **query)


@routes.operation("POST /competitions/<id>/entrants", 201, signed_in=True)
@routes.body(NewCompetitionEntrant, {})
def enter_competition(body: dict[str, Any], id: str) -> CompetitionEntrant:
    """Enter a competition, or accept an invitation

    It is safe to repeat, and holds for every stage. An organiser may enter others: a club's members at once, and
    anybody else by invitation.
    """
    return entering.enter(backend(), caller(), id, EntrantRequest(**body))


@routes.operation("GET /competitions/<id>/entrants")
@routes.query(CompetitionPageQuery)
def list_competition_entrants(query: dict[str, Any], id: str) -> CompetitionEntrantPage:
    """List a competition's entrants"""
    return reading.list_entrants(backend(), caller(), id, **query)


@routes.operation("GET /competitions/<id>/entrants/<entrant>")
def get_competition_entrant(id: str, entrant: str) -> CompetitionEntrant:
    """Read an entrant, and where it stands

    `entrant` is its id, its name, a member's name, or `me`.
    """
    return reading.read_entrant(backend(), caller(), id, entrant)


@routes.operation("DELETE /competitions/<id>/entrants/<entrant>", 204, signed_in=True)
def withdraw_from_competition(id: str, entrant: str) -> None:
    """Withdraw an entrant

    For its members and the organisers. Its place in a stage that is yet to be drawn goes to the next in line.
    """
    entering.withdraw(backend(), caller(), id, entrant)


@routes.operation("PUT /competitions/<id>/entrants/<entrant>/extension", signed_in=True)
@routes.body(NewExtension, {"until": "2030-01-15T19:00:00Z"})
def grant_extension(body: dict[str, Any], id: str, entrant: str) -> CompetitionEntrant:
    """Grant an extension

    For the organisers. The stages after the deadline that have yet to be drawn wait for it.
    """
    return entering.extend(backend(), caller(), id, entrant, body["until"])


@routes.operation("PUT /competitions/<id>/submission", signed_in=True)
@routes.body(NewSubmission, {"bot": "deep-freeze"})
def submit_bot(body: dict[str, Any], id: str) -> CompetitionEntrant:
    """Submit a bot, or choose its version

    This enters you if you have not entered. The organisers can download the source of the version that is frozen.
    """
    return entering.submit(backend(), caller(), id, SubmissionRequest(**body))


@routes.operation("GET /competitions/<id>/marks", signed_in=True, responses=_file("The marks.", "text/csv"))
@routes.query(MarksQuery)
def download_marks(query: dict[str, Any], id: str) -> Response:
    """Download the marks

    For the organisers. Each member of the club or of an entrant has a row, with the class list's id and address.
    """
    return csv_download("marks", downloads.export_marks(backend(), caller(), id))


@routes.operation(
    "GET /competitions/<id>/sources", signed_in=True, responses=_file("A zip.", "application/octet-stream")
)
def download_sources(id: str) -> Response:
    """Download the frozen sources

    For the organisers, once submissions have closed.
    """
    return _attachment(downloads.export_sources(backend(), caller(), id), "sources.zip", "application/octet-stream")


@routes.operation("GET /competitions/<id>/replays", responses=_file("A replay on each line.", "application/gzip"))
@routes.query(CompetitionReplaysQuery)
def download_competition_replays(query: dict[str, Any], id: str) -> Response:
    """Download all the replays

    The file is like that of `GET /v1/replays`.
    """
    pieces = downloads.export_competition_replays(
        backend(), caller(), id, query.get("stage"), query.get("frames", False)
    )
    return _attachment(pieces, "replays.jsonl.gz", "application/gzip")
