"""The caller's own ways of signing in and their data, and renaming, recovering and deleting a player."""

from typing import Any

from flask import Response
from marshmallow import Schema, fields
from marshmallow.validate import Length

from service.actions.accounts import export, identities, overview, passwords, recovery, renaming
from service.actions.accounts.overview import AccountOverview
from service.actions.accounts.passwords import SHORTEST_PASSWORD
from service.actions.accounts.recovery import RecoveryLink
from service.actions.profiles import Profile
from service.api.context import backend, caller
from service.api.fields import doc
from service.api.routes import Routes
from service.api.sign_in import PROVIDER_ANSWER, ProviderReturn, provider_answer

routes = Routes("accounts", "Passwords, names, recovery links, and downloading or deleting an account.")

_GZIP_FILE = {"application/gzip": {"schema": {"type": "string", "format": "binary"}}}


class NewPassword(Schema):
    """A password to sign in with."""

    password = fields.String(required=True, validate=Length(SHORTEST_PASSWORD, 200), metadata=doc("Any characters."))


class PlayerChange(Schema):
    """A player's new name."""

    name = fields.String(required=True, metadata=doc("Unique, ignoring case and normal form.", "ada"))


@routes.operation("GET /account", signed_in=True)
def get_account() -> AccountOverview:
    """Read how you can sign in"""
    return overview.read_overview(backend(), caller())


@routes.operation("PUT /account/password", 204, signed_in=True)
@routes.body(NewPassword, {"password": "correct horse"})
def set_password(body: dict[str, Any]) -> None:
    """Set or change your password

    Your tokens keep working. Revoke any that you do not trust.
    """
    passwords.set_password(backend(), caller(), body["password"])


@routes.operation("DELETE /account/password", 204, signed_in=True)
def remove_password() -> None:
    """Remove your password"""
    passwords.remove_password(backend(), caller())


@routes.operation("PUT /account/identity", 204, signed_in=True)
@routes.body(ProviderReturn, PROVIDER_ANSWER)
def link_identity(body: dict[str, Any]) -> None:
    """Link your account to the OpenID Connect provider

    Begin with `POST /v1/sign-in/provider/redirect`. This replaces any earlier link.
    """
    identities.link(backend(), caller(), provider_answer(body))


@routes.operation("DELETE /account/identity", 204, signed_in=True)
def unlink_identity() -> None:
    """Unlink your account from the OpenID Connect provider"""
    identities.unlink(backend(), caller())


@routes.operation(
    "GET /account/export", signed_in=True, responses={200: {"description": "Your data.", "content": _GZIP_FILE}}
)
def export_account() -> Response:
    """Download your data

    One gzip file of JSON lines, each with a `type` and its `data`. It is streamed, and holds no secret.
    """
    headers = {"Content-Disposition": 'attachment; filename="account.jsonl.gz"'}
    return Response(export.export_account(backend(), caller()), headers=headers, content_type="application/gzip")


@routes.operation("PATCH /players/<name>", signed_in=True)
@routes.body(PlayerChange, {"name": "ada"})
def rename_player(body: dict[str, Any], name: str) -> Profile:
    """Rename a player, or give a guest a name

    For that player and the operator. The id, tokens, games, places and ratings stay. Games and tournaments show the new
    name a moment later.
    """
    return renaming.rename_player(backend(), caller(), name, body["name"])


@routes.operation("DELETE /players/<name>", 204, signed_in=True)
def delete_player(name: str) -> None:
    """Delete a player for good

    For that player and the operator. Unfinished games are given up. Ended ones stay whole, under a stand-in name.
    """
    renaming.delete_player(backend(), caller(), name)


@routes.operation("POST /players/<name>/recovery-link", 201, signed_in=True)
def create_recovery_link(name: str) -> RecoveryLink:
    """Make a recovery link

    For the operator. It works once, within a day. It is logged, and the player is told.
    """
    return recovery.make_recovery_link(backend(), caller(), name)


@routes.operation("POST /clubs/<id>/members/<member_id>/recovery-link", 201, signed_in=True)
def create_member_recovery_link(id: str, member_id: str) -> RecoveryLink:
    """Make a recovery link for a club's member

    For the club's organisers, and only if the club made the account and it reaches nothing outside the club. It goes
    into the audit log, and the player is told.
    """
    return recovery.make_member_recovery_link(backend(), caller(), id, member_id)
