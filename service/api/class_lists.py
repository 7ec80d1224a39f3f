"""A club's class list, and the invitations to those on it."""

import codecs
from functools import partial
from itertools import chain
from typing import Any

from flask import Response

from service.actions.clubs import claims, importing
from service.actions.clubs.claims import ClubAcceptance
from service.actions.clubs.importing import ClubRosterReport
from service.actions.rosters.claims import Claim, Invitation, InvitationList
from service.api import rosters
from service.api.context import backend, caller
from service.api.downloads import csv_download, json_or_csv
from service.api.routes import Routes

routes = Routes("class_lists", "Loading a club from a class list, and claiming a place on it.")

_CSV_FILE = {"description": "A file for a spreadsheet.", "content": {"text/csv": {"schema": {"type": "string"}}}}


class NewClubClaim(rosters.ClaimCode):
    """A claim of a place on a club's list."""

    name = rosters.account_name_field()
    signup_code = rosters.signup_code_field()


@routes.operation(
    "POST /clubs/<id>/roster",
    signed_in=True,
    **rosters.import_doc(ClubRosterReport, "First name,Surname,Email\nAnn,Lee,ann@example.edu\n"),
)
@routes.query(rosters.ClassListQuery)
def import_club_roster(query: dict[str, Any], id: str) -> Response:
    """Import a class list

    For the club's organisers. The body is a CSV, `.xlsx` or `.ods` file as a gradebook or a form exports it. Every row
    is imported or none is. People who are listed already are recognised by id, address or name, and nobody is removed.
    """
    return rosters.answer_import(query, partial(importing.import_file, backend(), caller(), id))


@routes.operation("GET /clubs/<id>/roster", signed_in=True, responses={200: _CSV_FILE})
def export_club_roster(id: str) -> Response:
    """Export the club's list

    For its organisers: CSV with everybody's id, e-mail address and account.
    """
    return csv_download("members", chain([codecs.BOM_UTF8], importing.export_members(backend(), caller(), id)))


@routes.operation("GET /clubs/<id>/invitations", signed_in=True, responses=json_or_csv(InvitationList))
@routes.query(rosters.InvitationsQuery)
def list_club_invitations(query: dict[str, Any], id: str) -> Response:
    """List a club's open invitations

    For its organisers. As CSV it is ready for a mail merge. The links are the same each time.
    """
    invitations = claims.list_invitations(backend(), rosters.without_ticket(caller()), id, rosters.base_url(query))
    return rosters.answer_invitations(query, invitations)


@routes.operation("POST /clubs/<id>/members/<member_id>/claim-code", signed_in=True)
@routes.query(rosters.LinkQuery)
def renew_club_claim_code(query: dict[str, Any], id: str, member_id: str) -> Invitation:
    """Replace a member's claim code

    For the club's organisers, when a link has gone astray. The old one stops working.
    """
    return claims.renew_code(backend(), caller(), id, member_id, rosters.base_url(query))


@routes.operation("POST /clubs/<id>/claim-check")
@routes.body(rosters.ClaimCode, rosters.EXAMPLE_CLAIM)
def check_club_claim(body: dict[str, Any], id: str) -> Claim:
    """Look up a club's claim code

    It says whose place the code is for, and whether it has been used. Nothing changes.
    """
    return claims.check(backend(), caller(), id, body["claim_code"])


@routes.operation("POST /clubs/<id>/claim", idempotent=True)
@routes.body(NewClubClaim, rosters.EXAMPLE_CLAIM | {"name": "ada"})
def claim_club_place(body: dict[str, Any], id: str) -> ClubAcceptance:
    """Claim a place in a club

    With a token, for that account. Without one, or with a `name`, for a new account. That can be repeated as a sign-up
    can, under a secret `Idempotency-Key` of at least 32 characters. You consent to the club's contests.
    """
    who, code = caller(), body["claim_code"]
    if account := rosters.new_account(who, body):
        return claims.claim_as_new_player(backend(), who, id, code, account)
    return claims.claim(backend(), who, id, code)
