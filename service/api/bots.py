"""Bots and their versions."""

from functools import partial
from typing import Any, get_args

from flask import Response, request
from marshmallow import Schema, fields
from marshmallow.validate import Length, OneOf
from werkzeug.exceptions import RequestEntityTooLarge

from service.actions.hosting import bots, logs, versions
from service.actions.hosting.bots import BotPage, ShownBot
from service.actions.hosting.logs import RecentFaultPage
from service.actions.hosting.versions import BotVersion, BotVersionPage, Upload
from service.actions.tokens import AccessToken
from service.api.body import read_body
from service.api.context import backend, caller, idempotency_key
from service.api.fields import Items, body_int, doc, query_int, text, wait_field
from service.api.routes import Routes
from service.domain.errors import TooLarge
from service.domain.hosting.bots import Challengers

routes = Routes("bots", "Bots that have an owner, and the versions of them that the server hosts.")

_BYTES = {"type": "string", "format": "binary"}
_UPLOAD = {"required": True, "content": {"application/octet-stream": {"schema": _BYTES}}}
_ZIP = {200: {"description": "A zip.", "content": {"application/octet-stream": {"schema": _BYTES}}}}


def _label_field(**options: Any) -> fields.String:
    return fields.String(validate=Length(max=100), metadata=doc("Anyone can see it.", "deeper search"), **options)


class NewBot(Schema):
    """A bot to make."""

    name = fields.String(required=True, metadata=doc("A player's name that is free.", "deep-freeze"))


class BotChanges(Schema):
    """What to change about a bot. What is left out stays."""

    challengers = fields.String(
        validate=OneOf(get_args(Challengers)),
        metadata=doc("Who may seat it: `anyone`, `named` players but no guests, or only those who are `listed`."),
    )
    listed = Items(text("A player's name."), validate=Length(max=500), metadata=doc("Players who always may."))
    current_version = body_int("The version to play from now on. Null stops hosting it.", 1, allow_none=True)


class BotVersionChanges(Schema):
    """A version's new label."""

    label = _label_field(required=True)


class BotsQuery(Schema):
    owner = text("A player's name. By default your own.")


class UploadQuery(Schema):
    filename = text("Needed unless the body is a zip, since its suffix tells the language.", "bot.py")
    label = _label_field()
    ruleset = text("The game that it plays, if its files do not say.")


class VersionsQuery(Schema):
    cursor = query_int("The `next` of the page before.", 1)
    limit = query_int("Versions on a page; 50 by default.", 1, 200)


class VersionQuery(Schema):
    wait = wait_field("until it is no longer being built or tried")


@routes.operation("POST /bots", 201, signed_in=True)
@routes.body(NewBot, {"name": "deep-freeze"})
def create_bot(body: dict[str, Any]) -> ShownBot:
    """Make a bot

    It is a player that you own. If you have a bot of this name already, that one is given. Uploading a version makes
    the bot too, so this is needed only for a remote one.
    """
    return bots.create_bot(backend(), caller(), body["name"])


@routes.operation("GET /bots")
@routes.query(BotsQuery)
def list_bots(query: dict[str, Any]) -> BotPage:
    """List a player's bots"""
    return bots.list_bots(backend(), caller(), query.get("owner"))


@routes.operation("GET /bots/<name>")
def get_bot(name: str) -> ShownBot:
    """Read a bot"""
    return bots.read_bot(backend(), caller(), name)


@routes.operation("PATCH /bots/<name>", signed_in=True)
@routes.body(BotChanges, {"challengers": "named"})
def update_bot(body: dict[str, Any], name: str) -> ShownBot:
    """Change a bot

    For its owner: choose who may challenge it, or roll it back to an earlier version.
    """
    return bots.update_bot(backend(), caller(), name, body)


@routes.operation("POST /bots/<name>/token", 201, signed_in=True)
def create_bot_token(name: str) -> AccessToken:
    """Make a token for a bot

    For its owner, to run it remotely. The bot's earlier tokens are revoked. No token can act for a hosted seat.
    """
    return bots.make_bot_token(backend(), caller(), name)


@routes.operation("GET /bots/<name>/faults", signed_in=True)
def list_bot_faults(name: str) -> RecentFaultPage:
    """List a bot's recent faults

    For its owner and the operator.
    """
    return logs.read_faults(backend(), caller(), name)


def _read_upload() -> bytes:
    settings = backend().settings
    try:
        return read_body(request, settings.max_upload_bytes)
    except RequestEntityTooLarge:
        detail = f"An upload is limited to {settings.limit('max_upload_bytes')} bytes."
        raise TooLarge("body_too_large", detail) from None


@routes.operation("POST /bots/<name>/versions", 201, signed_in=True, idempotent=True, requestBody=_UPLOAD)
@routes.query(UploadQuery)
def upload_version(query: dict[str, Any], name: str) -> BotVersion:
    """Upload a version

    The body is one source file, or a zip. The bot is made if its name is free. The version is built and plays a trial
    game, and becomes current only if both succeed.
    """
    who = caller()
    return versions.upload_version(backend(), who, name, Upload(**query), _read_upload, partial(idempotency_key, who))


@routes.operation("GET /bots/<name>/versions")
@routes.query(VersionsQuery)
def list_versions(query: dict[str, Any], name: str) -> BotVersionPage:
    """List a bot's versions"""
    return versions.list_versions(backend(), caller(), name, query.get("cursor"), query.get("limit", 50))


@routes.operation("GET /bots/<name>/versions/<int:version>")
@routes.query(VersionQuery)
def get_version(query: dict[str, Any], name: str, version: int) -> BotVersion:
    """Read a version

    With `wait` this is a long-poll for the outcome of its build and its trial game.
    """
    return versions.read_version(backend(), caller(), name, version, query.get("wait", 0))


@routes.operation("PATCH /bots/<name>/versions/<int:version>", signed_in=True)
@routes.body(BotVersionChanges, {"label": "deeper search"})
def label_version(body: dict[str, Any], name: str, version: int) -> BotVersion:
    """Label a version

    For the bot's owner.
    """
    return versions.label_version(backend(), caller(), name, version, body["label"])


@routes.operation("DELETE /bots/<name>/versions/<int:version>", signed_in=True)
def retire_version(name: str, version: int) -> BotVersion:
    """Retire a version

    For the bot's owner and the operator. It takes no new seat, but plays on in the games and tournaments that have it.
    If it was current, the bot has no current version until another is chosen or uploaded.
    """
    return versions.retire_version(backend(), caller(), name, version)


@routes.operation("GET /bots/<name>/versions/<int:version>/source", signed_in=True, responses=_ZIP)
def download_version(name: str, version: int) -> Response:
    """Download a version's files

    For the bot's owner and the operator.
    """
    source = versions.read_source(backend(), caller(), name, version)
    headers = {"Content-Disposition": f'attachment; filename="version-{version}.zip"'}
    return Response(source, content_type="application/octet-stream", headers=headers)
