"""What the routes for rosters and claim codes of clubs and tournaments share."""

from collections.abc import Callable
from typing import Annotated, Any, get_args

from flask import Response, request
from marshmallow import Schema, fields
from marshmallow.validate import Length, Regexp
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from service.actions.callers import Caller
from service.actions.rosters.claims import InvitationList, NewAccount, invitations_csv
from service.actions.rosters.files import RosterFile
from service.api.body import read_body
from service.api.context import signup_key
from service.api.downloads import csv_download, format_field, wants_csv
from service.api.fields import doc, text
from service.api.problems import MEDIA_TYPE, Problem, problem_of
from service.api.routes import encode, json_response
from service.domain.errors import Forbidden
from service.domain.rosters.model import BadRoster, Field, RosterColumn, RowError


def column_field(what: str) -> fields.String:
    description = f"The column of {what}: its heading, or its number such as `#3`. Empty for none."
    return fields.String(validate=Length(max=200), metadata=doc(description))


class ClassListQuery(Schema):
    dry_run = fields.Boolean(metadata=doc("Only say what would happen."))
    encoding = text("For a file that is neither Unicode nor Western European.", "windows-1250", longest=40)
    name_column = column_field("whole names")
    first_name_column = column_field("first names")
    last_name_column = column_field("last names")
    player_column = column_field("the names of accounts to invite")
    id_column = column_field("ids, such as student numbers")
    email_column = column_field("e-mail addresses")
    team_column = column_field("teams")


class RosterProblem(Problem, frozen=True):
    """Why a roster was refused. Nothing was imported."""

    errors: Annotated[list[RowError], Meta(description="Only with the code `invalid_roster`.")] | UnsetType = UNSET
    columns: Annotated[list[RosterColumn], Meta(description="To choose from, if they were found.")] | UnsetType = UNSET


class LinkQuery(Schema):
    base_url = fields.String(
        validate=[Length(max=300), Regexp(r"^https?://[!-~]+$", error="Give an address such as https://example.org.")],
        metadata=doc("The server's address in the links. By default the one that you called.", "https://example.org"),
    )


class InvitationsQuery(LinkQuery):
    format = format_field()


EXAMPLE_CLAIM = {"claim_code": "e1-5f2b8c1d9e7a4b3c6d0e1f2a"}


class ClaimCode(Schema):
    """A claim code to look up."""

    claim_code = text("From an invitation.", EXAMPLE_CLAIM["claim_code"], required=True)


def account_name_field() -> fields.String:
    return text("With a claim code, makes a new account of this name, even if you send a token.")


def signup_code_field() -> fields.String:
    return text("For a new account, where the server asks for it.")


def import_doc(report: type, example: str) -> dict[str, Any]:
    """The part of an import's operation that the spec cannot take from its signature."""
    file = {"schema": {"type": "string", "format": "binary"}, "example": example}
    refusal = {"description": RosterProblem.__doc__, "content": {MEDIA_TYPE: {"schema": RosterProblem}}}
    return {
        "requestBody": {"required": True, "content": {"text/csv": file}},
        "responses": {200: json_response(report), 422: refusal},
    }


def answer_import(query: dict[str, Any], import_file: Callable[[RosterFile, bool], Struct]) -> Response:
    """Call `import_file` with the request's file and whether it is a dry run."""
    declared = request.mimetype_params.get("charset", "")
    # Many clients say UTF-8 of whatever they send, and that is recognised anyway.
    encoding = query.get("encoding", None if declared.lower() in ("", "utf-8", "utf8") else declared)
    choices = {field: query[f"{field}_column"].strip() for field in get_args(Field) if f"{field}_column" in query}
    try:
        report = import_file(RosterFile(read_body(request), encoding, choices), query.get("dry_run", False))
    except BadRoster as refusal:
        problem = RosterProblem(**asdict(problem_of(refusal)), errors=refusal.errors, columns=refusal.columns)
        return Response(encode(problem), 422, content_type=MEDIA_TYPE)
    return Response(encode(report), content_type="application/json")


def without_ticket(who: Caller) -> Caller:
    """A ticket travels in URLs and may only read, but whoever reads a claim code can take its place."""
    if who.token and who.token.kind == "ticket":
        raise Forbidden("read_only_ticket", "A ticket cannot read invitations. Use a token.")
    return who


def base_url(query: dict[str, Any]) -> str:
    return str(query.get("base_url", request.url_root))


def answer_invitations(query: dict[str, Any], invitations: InvitationList) -> Response:
    if wants_csv(query):
        return csv_download("invitations", invitations_csv(invitations.items))
    return Response(encode(invitations), content_type="application/json")


def new_account(who: Caller, body: dict[str, Any]) -> NewAccount | None:
    """The account that a claim is to make, or None if the claim is for the caller's own."""
    if who.token and "name" not in body:
        return None
    return NewAccount(signup_key(body), body.get("name"), body.get("signup_code"))
