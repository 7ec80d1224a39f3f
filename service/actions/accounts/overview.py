"""How people can sign in to this server, and how the caller can."""

from typing import Annotated

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.store.accounts import account_of


class SignInMethods(Struct, frozen=True):
    """What a sign-in page should offer, besides passwords and tokens."""

    provider: Annotated[str | None, Meta(description="The name of the OpenID Connect provider. Null if there is none.")]
    signup_code_needed: Annotated[bool, Meta(description="A new player must give a `signup_code`.")]


class AccountOverview(Struct, frozen=True):
    """The ways in which you can sign in, besides your tokens."""

    has_password: bool
    linked: Annotated[bool, Meta(description="You can sign in through the server's OpenID Connect provider.")]


def sign_in_methods(backend: Backend) -> SignInMethods:
    settings = backend.settings
    return SignInMethods(settings.oidc_name if settings.oidc_issuer else None, bool(settings.signup_code))


def overview_of(backend: Backend, player: str) -> AccountOverview:
    account = account_of(backend.store, player)
    return AccountOverview(bool(account.password), bool(account.identity and backend.settings.oidc_issuer))


def read_overview(backend: Backend, caller: Caller) -> AccountOverview:
    return overview_of(backend, caller.as_player().player)
