"""The ways of getting a token for an existing player. None of them needs one, or sets a cookie."""

from typing import Any

from marshmallow import Schema, fields
from marshmallow.validate import Length, OneOf

from service.actions.accounts import identities, logins, overview, passwords, recovery
from service.actions.accounts.changes import SignedIn
from service.actions.accounts.identities import ProviderAnswer, ProviderRedirect
from service.actions.accounts.logins import Login, LoginOutcome
from service.actions.accounts.overview import SignInMethods
from service.api.context import backend, caller, signup_key
from service.api.fields import doc, text, wait_field
from service.api.routes import Routes

routes = Routes("sign_in", "Signing in by password, OpenID Connect, a recovery link or approval in a browser.")

PAGES = "https://games.example.org/"
PROVIDER_ANSWER = {"secret": "Zk3v", "state": "5f1c", "code": "SplxlOBe", "redirect_uri": PAGES}


class Labelled(Schema):
    label = fields.String(validate=Length(max=100), metadata=doc("For your list of tokens.", "laptop"))


class PasswordSignIn(Labelled):
    """A name and its password."""

    name = text("The player's name, in any letter case.", "ada", required=True)
    password = text("The player's password.", required=True)


class RecoverySignIn(Labelled):
    """The code of a recovery link."""

    code = text("What follows `#/recovery/` in the link.", required=True)


class NewProviderRedirect(Schema):
    """Where the provider is to send the browser back to."""

    redirect_uri = text("The front end's address, as registered with the provider.", PAGES, longest=500, required=True)


class ProviderReturn(NewProviderRedirect):
    """What a browser has once the provider has sent it back."""

    secret = text("From `POST /v1/sign-in/provider/redirect`.", required=True)
    state = text("From the query that the provider added.", required=True)
    code = text("From the same query.", longest=4000, required=True)


class ProviderSignIn(ProviderReturn, Labelled):
    """The provider's answer, and what a new player needs."""

    name = text("For a new player. It is ignored if a player is linked to the identity.", "ada")
    signup_code = text("For a new player, where signing up is by invitation.")


class NewLogin(Labelled):
    """A terminal that asks to be signed in."""

    scope = fields.String(validate=OneOf(["full", "play"]), metadata=doc("Of the token. By default `full`."))


class LoginSecret(Schema):
    """The proof that this is the terminal that asked."""

    secret = text("From `POST /v1/logins`.", required=True)


class LoginWait(Schema):
    wait = wait_field("until the login is approved or refused")


def provider_answer(body: dict[str, Any]) -> ProviderAnswer:
    return ProviderAnswer(body["secret"], body["state"], body["code"], body["redirect_uri"])


@routes.operation("GET /sign-in")
def get_sign_in_methods() -> SignInMethods:
    """Read how one can sign in"""
    caller()
    return overview.sign_in_methods(backend())


@routes.operation("POST /sign-in/password", 201)
@routes.body(PasswordSignIn, {"name": "ada", "password": "correct horse"})
def sign_in_with_password(body: dict[str, Any]) -> SignedIn:
    """Sign in with a password

    An unknown name, a player without a password and a wrong password all get the same answer. Guessing is limited.
    """
    label = body.get("label", "password")
    return passwords.sign_in_with_password(backend(), caller(), body["name"], body["password"], label)


@routes.operation("POST /sign-in/recovery", 201, idempotent=True)
@routes.body(RecoverySignIn, {"code": "1a2b3c4d5e6f708192a3b.0f1e2d"})
def sign_in_with_recovery_code(body: dict[str, Any]) -> SignedIn:
    """Sign in with a recovery link

    It works once. As with signing up, a repeat under a long `Idempotency-Key` gives the same token.
    """
    label = body.get("label", "recovery link")
    return recovery.sign_in_with_recovery_code(backend(), caller(), body["code"], label, signup_key(body))


@routes.operation("POST /sign-in/provider/redirect")
@routes.body(NewProviderRedirect, {"redirect_uri": PAGES})
def begin_provider_sign_in(body: dict[str, Any]) -> ProviderRedirect:
    """Begin a sign-in through the OpenID Connect provider

    Keep the `secret`, and send the browser to `url`. It comes back to `redirect_uri` with a `code` and a `state`.
    """
    caller()
    return identities.begin(backend(), body["redirect_uri"])


@routes.operation("POST /sign-in/provider", 201, idempotent=True)
@routes.body(ProviderSignIn, PROVIDER_ANSWER)
def sign_in_with_provider(body: dict[str, Any]) -> SignedIn:
    """Finish a sign-in through the OpenID Connect provider

    If no player is linked to the identity, the answer is `name_needed`. For ten minutes the same request then works
    with a `name`, which signs up, or at `PUT /v1/account/identity`, which links an existing player.
    """
    name, code, label = body.get("name"), body.get("signup_code"), body.get("label", "provider")
    answer = provider_answer(body)
    return identities.sign_in_with_provider(backend(), caller(), answer, name, code, label, signup_key(body))


@routes.operation("POST /logins", 201)
@routes.body(NewLogin, {"label": "laptop"})
def create_login(body: dict[str, Any]) -> Login:
    """Ask for a terminal to be signed in

    Show the `code` and the `page`, and wait at `POST /v1/logins/{code}/token`. A login lasts ten minutes.
    """
    return logins.begin_login(backend(), caller(), body.get("label", "terminal"), body.get("scope", "full"))


@routes.operation("GET /logins/<code>", signed_in=True)
def get_login(code: str) -> Login:
    """Read what a terminal asks for"""
    return logins.read_login(backend(), caller(), code)


@routes.operation("PUT /logins/<code>/approval", 204, signed_in=True)
def approve_login(code: str) -> None:
    """Let a terminal sign in as you"""
    logins.decide_login(backend(), caller(), code, approved=True)


@routes.operation("DELETE /logins/<code>", 204, signed_in=True)
def refuse_login(code: str) -> None:
    """Refuse a terminal's login"""
    logins.decide_login(backend(), caller(), code, approved=False)


@routes.operation("POST /logins/<code>/token", idempotent=True)
@routes.body(LoginSecret, {"secret": "Zk3v"})
@routes.query(LoginWait)
def finish_login(body: dict[str, Any], query: dict[str, Any], code: str) -> LoginOutcome:
    """Collect the token of an approved login

    It is given once. A login that was refused or has expired is 404.
    """
    return logins.finish_login(backend(), caller(), code, body["secret"], query.get("wait", 0), signup_key(body))
