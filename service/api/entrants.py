"""A tournament's entrants, one at a time or as a roster."""

from functools import partial
from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, fields, post_load, pre_load, validates_schema
from marshmallow.validate import Length

from service.actions.rosters.claims import Claim, InvitationList
from service.actions.tournaments import claims, entering, importing, reading
from service.actions.tournaments.claims import Acceptance
from service.actions.tournaments.entering import EntrantRequest, MemberRequest
from service.actions.tournaments.importing import RosterReport
from service.actions.tournaments.reading import EntrantPage
from service.api import rosters
from service.api.context import backend, caller, idempotency_key
from service.api.downloads import json_or_csv
from service.api.fields import Items, body_int, doc, text
from service.api.routes import Routes
from service.api.tournaments import PageQuery, page_of
from service.domain.rosters.reader import MAX_SEED
from service.domain.tournaments.shown import ShownEntrant

routes = Routes("entrants", "Joining a tournament, inviting, rosters and withdrawing.")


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
    name = rosters.account_name_field()
    signup_code = rosters.signup_code_field()


class RosterQuery(rosters.ClassListQuery):
    bot_column = rosters.column_field("house bots")
    seed_column = rosters.column_field("seeds")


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
    return reading.read_entrants(backend(), caller(), id, *page_of(query))


@routes.operation("POST /tournaments/<id>/entrants/<entrant_id>/acceptance", idempotent=True)
@routes.body(NewAcceptance, {})
def accept_entry(body: dict[str, Any], id: str, entrant_id: str) -> Acceptance:
    """Accept an invitation

    As the invited player, or with the claim code. A team is active once all its members have accepted. A claim
    that signs you up can be repeated as a sign-up can, under a secret `Idempotency-Key` of at least 32 characters.
    """
    who, code = caller(), body.get("claim_code")
    if code is not None and (account := rosters.new_account(who, body)):
        return claims.claim_as_new_player(backend(), who, id, entrant_id, code, account)
    return claims.accept(backend(), who, id, entrant_id, code, idempotency_key(who, body))


@routes.operation("POST /tournaments/<id>/entrants/<entrant_id>/claim-codes", signed_in=True)
def renew_claim_codes(id: str, entrant_id: str) -> ShownEntrant:
    """Replace an entrant's claim codes

    For the organiser, when a link has gone astray. The old ones stop working.
    """
    return claims.renew_codes(backend(), caller(), id, entrant_id)


@routes.operation("DELETE /tournaments/<id>/entrants/<entrant_id>", signed_in=True)
def withdraw_entrant(id: str, entrant_id: str) -> ShownEntrant:
    """Withdraw, or decline an invitation

    For the entrant's members and the organiser. Matches that are paired and not yet over are forfeited.
    """
    return entering.withdraw(backend(), caller(), id, entrant_id)


@routes.operation("POST /tournaments/<id>/entrants/<entrant_id>/reinstatement", signed_in=True)
def reinstate_entrant(id: str, entrant_id: str) -> ShownEntrant:
    """Bring back an entrant that withdrew or was dropped

    For the organiser, and for members who left of their own accord. Its results and claim codes stay.
    """
    return entering.reinstate(backend(), caller(), id, entrant_id)


@routes.operation(
    "POST /tournaments/<id>/roster",
    signed_in=True,
    **rosters.import_doc(RosterReport, "name,bot,seed\nSteady,greedy,1\nAnn,,2\n"),
)
@routes.query(RosterQuery)
def import_roster(query: dict[str, Any], id: str) -> Response:
    """Import a roster

    For the organiser. The body is a CSV, `.xlsx` or `.ods` file: a class list, or a column `name` with, if you like,
    `bot`, `seed` and `team`. Every row is imported or none is, and the same file twice adds nothing.
    """
    return rosters.answer_import(query, partial(importing.import_file, backend(), caller(), id))


@routes.operation("GET /tournaments/<id>/invitations", signed_in=True, responses=json_or_csv(InvitationList))
@routes.query(rosters.InvitationsQuery)
def list_tournament_invitations(query: dict[str, Any], id: str) -> Response:
    """List the places that wait to be claimed

    For the organiser. As CSV it is ready for a mail merge. The links are the same each time.
    """
    invitations = claims.list_invitations(backend(), rosters.without_ticket(caller()), id, rosters.base_url(query))
    return rosters.answer_invitations(query, invitations)


@routes.operation("POST /tournaments/<id>/claim-check")
@routes.body(rosters.ClaimCode, rosters.EXAMPLE_CLAIM)
def check_tournament_claim(body: dict[str, Any], id: str) -> Claim:
    """Look up a tournament's claim code

    It says whose place the code is for, and whether it is used or too late. Nothing changes.
    """
    return claims.check(backend(), caller(), id, body["claim_code"])
