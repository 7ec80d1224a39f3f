"""Signing in and up through the OpenID Connect provider, and linking an existing account to it.

An identity is an issuer and a subject. No name or e-mail address that the provider sends ever selects an account.
"""

import secrets
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from service.actions.accounts import provider
from service.actions.accounts.changes import (
    SignedIn,
    change_account,
    earlier_sign_in,
    limit_attempts,
    require_person,
    sign_in,
    tell,
)
from service.actions.backend import Backend
from service.actions.callers import Caller, same_secret
from service.actions.players import admit, checked_name, name_taken, new_player
from service.domain.errors import Conflict, Unprocessable
from service.store import accounts, players
from service.store.accounts import StoredAccount, account_write
from service.store.admissions import admission_write
from service.store.idempotency import SignupKey
from service.store.write import Write


class ProviderRedirect(Struct, frozen=True):
    """Where to send the browser, and what it must keep until it comes back."""

    url: str
    secret: Annotated[str, Meta(description="Keep it in this browser alone, and never put it in a URL.")]


class ProviderAnswer(Struct, frozen=True):
    """What a browser has once the provider has sent it back."""

    secret: str
    state: str
    code: str
    redirect_uri: str


def begin(backend: Backend, redirect_uri: str) -> ProviderRedirect:
    secret = secrets.token_urlsafe(32)
    return ProviderRedirect(provider.authorization_url(backend.settings, secret, redirect_uri), secret)


def _prove(backend: Backend, caller: Caller, answer: ProviderAnswer) -> str:
    """The identity that the provider vouches for. It is remembered, since its code can be exchanged only once."""
    store = backend.store
    provider.client_for(backend.settings)
    if not same_secret(provider.state_of(answer.secret), answer.state):
        raise provider.sign_in_failed("This sign-in was begun in another browser.")
    if not (identity := accounts.proven_identity(store, answer.secret)):
        limit_attempts(store, f"provider-codes:{caller.address}")
        identity = provider.identity_from(backend.settings, answer.secret, answer.code, answer.redirect_uri)
        store.commit([accounts.proof_write(answer.secret, identity)])
    return identity


def _use_proof(backend: Backend, answer: ProviderAnswer, identity: str) -> Write:
    if accounts.proven_identity(backend.store, answer.secret) != identity:
        raise provider.sign_in_failed("This sign-in is already over.")
    return accounts.proof_used_write(answer.secret, identity)


def sign_in_with_provider(
    backend: Backend,
    caller: Caller,
    answer: ProviderAnswer,
    name: str | None,
    signup_code: str | None,
    label: str,
    key: SignupKey,
) -> SignedIn:
    """Sign in the player who is linked to the identity. If nobody is, sign one up under `name`."""
    store = backend.store
    if earlier := earlier_sign_in(store, key):
        return earlier
    identity = _prove(backend, caller, answer)

    def check(stored: StoredAccount) -> Write:
        if stored.account.identity != identity:
            raise provider.sign_in_failed("The account is no longer linked.")
        return _use_proof(backend, answer, identity)

    while not (id := accounts.linked_player(store, identity)):
        if name is None:
            detail = "No player here is linked to that identity. Send this again with a `name`, or link your account."
            raise Unprocessable("name_needed", detail, field="name")
        chosen = checked_name(backend.settings, name)
        admit(backend, caller, signup_code)
        if players.is_name_taken(store, chosen):
            raise name_taken(chosen)
        made, write = new_player(chosen, store.now(), key)
        write.add(accounts.linked_account_write(made.id, identity))
        write.add(admission_write(backend.settings.signup_code, made.id))
        if store.commit([write.add(_use_proof(backend, answer, identity))])[0]:
            return SignedIn(*astuple(made))
    return sign_in(backend, id, label, check, key)


def link(backend: Backend, caller: Caller, answer: ProviderAnswer) -> None:
    store, me = backend.store, caller.as_player().player
    identity = _prove(backend, caller, answer)

    def edit(stored: StoredAccount, write: Write) -> None:
        require_person(stored.player)
        if accounts.linked_player(store, identity) not in (None, me):
            raise Conflict("identity_taken", "Another player is linked to that identity. Sign in as them to unlink it.")
        write.add(_use_proof(backend, answer, identity))
        write.add(account_write(stored, replace(stored.account, identity=identity)))
        write.add(tell(store, me, "account_changed", f"Your account was linked to {backend.settings.oidc_name}."))

    change_account(store, me, edit)


def unlink(backend: Backend, caller: Caller) -> None:
    store, me = backend.store, caller.as_player().player

    def edit(stored: StoredAccount, write: Write) -> None:
        if stored.account.identity:
            write.add(account_write(stored, replace(stored.account, identity=None)))
            write.add(tell(store, me, "account_changed", "Your account was unlinked from its sign-in provider."))

    change_account(store, me, edit)
