"""Players and their tokens."""

from typing import Any

from marshmallow import Schema, fields
from marshmallow.validate import Length, OneOf
from msgspec import Struct

from service.actions import players, profiles, tokens
from service.actions.pages import Cursor
from service.actions.players import SignedUp
from service.actions.profiles import Profile
from service.actions.tokens import AccessToken
from service.api.context import backend, caller, signup_key
from service.api.fields import doc, text
from service.api.routes import Routes

routes = Routes("players", "Signing up, profiles and tokens.")


class NewPlayer(Schema):
    """A player to sign up."""

    name = fields.String(
        allow_none=True, metadata=doc("Unique, ignoring case and normal form. Leave it out to be a guest.", "ada")
    )
    signup_code = text("Needed where signing up is by invitation.")


class NewToken(Schema):
    """A token or a ticket to make."""

    kind = fields.String(
        validate=OneOf(["token", "ticket"]),
        metadata=doc("A `ticket` only reads, lasts ten minutes, and may be sent as `?ticket=`. By default `token`."),
    )
    label = fields.String(validate=Length(max=100), metadata=doc("A note to yourself.", "laptop"))
    scope = fields.String(
        validate=OneOf(["full", "play"]),
        metadata=doc("A `play` token is for a bot: it plays games, and is refused for all else. By default `full`."),
    )


class RevocationQuery(Schema):
    force = fields.Boolean(metadata=doc("Revoke it even if you can then never sign in again."))


class TokenPage(Struct, frozen=True):
    """Your tokens, without their secrets."""

    items: list[AccessToken]
    next: Cursor


@routes.operation("POST /players", 201, idempotent=True)
@routes.body(NewPlayer, {"name": "ada"})
def create_player(body: dict[str, Any]) -> SignedUp:
    """Sign up

    The answer holds your token, which is shown this once. If the answer is lost, the same request under the same
    `Idempotency-Key` gives it again. That key must be secret and have at least 32 characters; a shorter one is ignored.
    """
    return players.sign_up(backend(), caller(), body.get("name"), body.get("signup_code"), signup_key(body))


@routes.operation("GET /players/me", signed_in=True)
def get_me() -> Profile:
    """Read your own profile"""
    return profiles.profile_of(backend(), profiles.own_player(backend().store, caller()))


@routes.operation("GET /players/<name>")
def get_player(name: str) -> Profile:
    """Read a player's profile"""
    caller()
    return profiles.profile(backend(), name)


@routes.operation("PUT /players/<name>/suspension", signed_in=True)
def suspend_player(name: str) -> Profile:
    """Suspend a player

    For the operator. The player's tokens are refused until the suspension is lifted.
    """
    return profiles.set_suspended(backend(), caller(), name, True)


@routes.operation("DELETE /players/<name>/suspension", signed_in=True)
def reinstate_player(name: str) -> Profile:
    """Lift a suspension

    For the operator.
    """
    return profiles.set_suspended(backend(), caller(), name, False)


@routes.operation("POST /tokens", 201, signed_in=True)
@routes.body(NewToken, {"label": "laptop"})
def create_token(body: dict[str, Any]) -> AccessToken:
    """Make a token or a ticket

    Its secret is shown this once.
    """
    return tokens.make_token(
        backend(), caller(), body.get("kind", "token"), body.get("label", ""), body.get("scope", "full")
    )


@routes.operation("GET /tokens", signed_in=True)
def list_tokens() -> TokenPage:
    """List your tokens"""
    return TokenPage(tokens.list_tokens(backend(), caller()), None)


@routes.operation("DELETE /tokens/<id>", 204, signed_in=True)
@routes.query(RevocationQuery)
def revoke_token(query: dict[str, Any], id: str) -> None:
    """Revoke a token, or sign out

    The id `current` is the token that sends this. Its tickets die with it. Your last full token is refused, unless you
    have another way to sign in.
    """
    tokens.revoke_token(backend(), caller(), id, force=query.get("force", False))
