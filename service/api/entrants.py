"""A tournament's entrants, one at a time or as a roster."""

from typing import Annotated, Any

from flask import Response, request
from marshmallow import Schema, ValidationError, fields, post_load, pre_load, validates_schema
from marshmallow.validate import Length
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict

from service.actions.tournaments import entering, reading
from service.actions.tournaments.entering import Acceptance, EntrantRequest, MemberRequest, RosterReport
from service.actions.tournaments.reading import EntrantPage
from service.api.body import read_body
from service.api.context import backend, caller, idempotency_key, signup_key
from service.api.fields import Items, body_int, doc, text
from service.api.problems import MEDIA_TYPE, Problem, problem_of
from service.api.routes import Routes, encode, json_response
from service.api.tournaments import PageQuery, page_of
from service.domain.errors import Unprocessable
from service.domain.tournaments.roster import MAX_SEED, BadRoster, RowError
from service.domain.tournaments.shown import ShownEntrant

routes = Routes("entrants", "Joining a tournament, inviting, rosters and withdrawing.")

_ROSTER = {"schema": {"type": "string", "format": "binary"}, "example": "name,bot,seed\nSteady,greedy,1\nAnn,,2\n"}
CSV_BODY = {"required": True, "content": {"text/csv": _ROSTER}}


class _Somebody(Schema):
    name = text("What a house bot or a team is called. Alone, it is the same as `player`.", "Steady")
    player = text("A player's name, or `me`. The organiser may give a new name, which gets a claim code.", "ada")
    house = text("A house bot of the ruleset.", "greedy")
    version = body_int("For a hosted bot of your own. By default whichever is current at the start.", 1)

    @validates_schema
    def one_kind(self, data: dict[str, Any], **_: Any) -> None:
        if len(data.keys() & {"player", "house", "members"}) > 1:
            raise ValidationError('Give only one of "player", "house" and "members".')


class NewMember(_Somebody):
    """A player or a house bot. A string in its place is taken for `player`."""

    @pre_load
    def by_name(self, data: Any, **_: Any) -> Any:
        return {"player": data} if isinstance(data, str) else data

    @post_load
    def requested(self, data: dict[str, Any], **_: Any) -> MemberRequest:
        return MemberRequest(**data)


class NewEntrant(_Somebody):
    """An entrant to add. With no fields, you yourself."""

    members = Items(
        fields.Nested(NewMember), validate=Length(1, 16), metadata=doc("A team: one for each seat of a side.")
    )
    seed = body_int("For the organiser. 1 is best.", 1, MAX_SEED)


class NewAcceptance(Schema):
    """The codes that a new name needs. An invited player sends none."""

    claim_code = text("For a new name. Without a token it signs you up under that name.")
    signup_code = text("Needed with a claim code and no token, where signing up is by invitation.")


class RosterQuery(Schema):
    dry_run = fields.Boolean(metadata=doc("Only say what would happen."))
    encoding = text("For a file that is neither Unicode nor Western European.", "windows-1250", longest=40)


class RosterProblem(Problem, frozen=True):
    """Why a roster was refused. Nothing was imported."""

    errors: Annotated[list[RowError], Meta(description="Only with the code `invalid_roster`.")] | UnsetType = UNSET


@routes.operation("POST /tournaments/<id>/entrants", 201, signed_in=True, idempotent=True)
@routes.body(NewEntrant, {"name": "Steady", "house": "greedy"})
def create_entrant(body: dict[str, Any], id: str) -> ShownEntrant:
    """Join, or enter somebody

    Entering is consent to all of the tournament's games, so other players are only invited. After the start this is
    a late entry, or brings back an entrant that withdrew.
    """
    who = caller()
    return entering.enter(backend(), who, id, EntrantRequest(**body), idempotency_key(who, body))


@routes.operation("GET /tournaments/<id>/entrants")
@routes.query(PageQuery)
def list_entrants(query: dict[str, Any], id: str) -> EntrantPage:
    """List the entrants"""
    reading.require_visible(backend(), caller(), id)
    return reading.read_entrants(backend(), id, *page_of(query))


@routes.operation("POST /tournaments/<id>/entrants/<entrant_id>/acceptance", idempotent=True)
@routes.body(NewAcceptance, {})
def accept_entry(body: dict[str, Any], id: str, entrant_id: str) -> Acceptance:
    """Accept an invitation

    As the invited player, or with the claim code. A team is active once all its members have accepted. A claim
    that signs you up can be repeated as a sign-up can, under a secret `Idempotency-Key` of at least 32 characters.
    """
    who, code, signup_code = caller(), body.get("claim_code"), body.get("signup_code")
    if code is not None and who.token is None:
        return entering.claim_as_new_player(backend(), who, id, entrant_id, code, signup_code, signup_key(body))
    return entering.accept(backend(), who, id, entrant_id, code, idempotency_key(who, body))


@routes.operation("POST /tournaments/<id>/entrants/<entrant_id>/claim-codes", signed_in=True)
def renew_claim_codes(id: str, entrant_id: str) -> ShownEntrant:
    """Replace lost claim codes

    For the organiser. The old ones stop working.
    """
    return entering.renew_codes(backend(), caller(), id, entrant_id)


@routes.operation("DELETE /tournaments/<id>/entrants/<entrant_id>", signed_in=True)
def withdraw_entrant(id: str, entrant_id: str) -> ShownEntrant:
    """Withdraw, or decline an invitation

    For the entrant's members and the organiser. Matches that are paired and not yet over are forfeited.
    """
    return entering.withdraw(backend(), caller(), id, entrant_id)


@routes.operation(
    "POST /tournaments/<id>/roster",
    signed_in=True,
    requestBody=CSV_BODY,
    responses={
        200: json_response(RosterReport),
        422: {"description": RosterProblem.__doc__, "content": {MEDIA_TYPE: {"schema": RosterProblem}}},
    },
)
@routes.query(RosterQuery)
def import_roster(query: dict[str, Any], id: str) -> Response:
    """Import a roster

    For the organiser. The body is a file as a spreadsheet saves it, with a column `name` and, if you like, `bot`,
    `seed` and `team`. Every row is imported or none is, and the same file twice adds nothing.
    """
    who, dry_run = caller(), query.get("dry_run", False)
    declared = request.mimetype_params.get("charset", "")
    # Many clients say UTF-8 of whatever they send, and that is tried first anyway.
    encoding = query.get("encoding", None if declared.lower() in ("", "utf-8", "utf8") else declared)
    try:
        report = entering.import_file(backend(), who, id, read_body(request), encoding, dry_run)
    except Unprocessable as refusal:
        if refusal.code != "invalid_roster":
            raise
        errors = refusal.errors if isinstance(refusal, BadRoster) else []
        return Response(
            encode(RosterProblem(**asdict(problem_of(refusal)), errors=errors)), 422, content_type=MEDIA_TYPE
        )
    return Response(encode(report), content_type="application/json")
