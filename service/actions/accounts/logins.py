"""Signing a terminal in by approval in a browser, in the manner of OAuth's device flow.

The terminal gets a short code to show and a secret to keep. A player approves the code, and the secret then buys one
token.
"""

import secrets
from datetime import timedelta
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.kit.schema import Time
from service.actions.accounts.changes import SignedIn, earlier_sign_in, limit_attempts, require_person, sign_in
from service.actions.backend import Backend
from service.actions.callers import Caller, same_secret
from service.actions.profiles import own_player
from service.actions.waiting import long_poll
from service.domain.errors import NotFound
from service.store import logins, tokens
from service.store.idempotency import SignupKey
from service.store.logins import PendingLogin
from service.store.store import Store
from service.store.tokens import Scope

LOGIN_LIFE = timedelta(minutes=10)
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""Without vowels, so that a code spells no word."""


class Login(Struct, frozen=True):
    """A terminal's request to be signed in."""

    code: Annotated[str, Meta(description="Show it, so that the person can see that the browser has the same one.")]
    page: Annotated[str, Meta(description="Where to approve it: add this to the server's address and a slash.")]
    label: str
    scope: Annotated[Scope, Meta(description="Of the token that it asks for.")]
    address: Annotated[str, Meta(description="The network address that asked.")]
    expires_at: Time
    secret: Annotated[str | None, Meta(description="Shown only to the terminal that asked, which keeps it.")]


class LoginOutcome(Struct, frozen=True):
    """Whether a login has been approved."""

    player: Annotated[SignedIn | None, Meta(description="Null while nobody has approved it.")]


def _show(login: PendingLogin, secret: str | None = None) -> Login:
    return Login(login.code, f"#/login/{login.code}", login.label, login.scope, login.address, login.expires_at, secret)


def _no_such_login() -> NotFound:
    return NotFound("login_not_found", "This login was refused, has been used or has expired. Ask for a new one.")


def _load(store: Store, typed: str) -> tuple[PendingLogin, bytes]:
    """A code may be typed in either case, and without its hyphen."""
    letters = "".join(filter(str.isalnum, typed.upper()))
    if not (found := logins.load_login(store, f"{letters[:4]}-{letters[4:]}")):
        raise _no_such_login()
    return found


def begin_login(backend: Backend, caller: Caller, label: str, scope: Scope) -> Login:
    store, secret = backend.store, secrets.token_urlsafe(32)
    limit_attempts(store, f"logins:{caller.address}", what="logins")
    while True:
        code = "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(2))
        login = PendingLogin(code, tokens.digest(secret), label, scope, caller.address, store.now().date + LOGIN_LIFE)
        if store.commit([logins.login_write(login, b"")])[0]:
            return _show(login, secret)


def read_login(backend: Backend, caller: Caller, code: str) -> Login:
    caller.as_player()
    return _show(_load(backend.store, code)[0])


def decide_login(backend: Backend, caller: Caller, code: str, *, approved: bool) -> None:
    """Approve it as the caller, or refuse it. Nobody can take over or refuse one that another player has approved."""
    store, me = backend.store, caller.as_player().player
    require_person(own_player(store, caller))
    while True:
        login, rev = _load(store, code)
        if login.player not in (None, me):
            raise _no_such_login()
        write = (
            logins.login_write(replace(login, player=me), rev) if approved else logins.login_removal_write(login, rev)
        )
        if store.commit([write])[0]:
            return


def finish_login(backend: Backend, caller: Caller, code: str, secret: str, wait: float, key: SignupKey) -> LoginOutcome:
    store = backend.store
    if earlier := earlier_sign_in(store, key):
        return LoginOutcome(earlier)

    def load_own() -> tuple[PendingLogin, bytes]:
        login, rev = _load(store, code)
        if not same_secret(login.digest, tokens.digest(secret)):
            raise _no_such_login()
        return login, rev

    topic = logins.login_topic(load_own()[0].code)
    login, _ = long_poll(backend, caller, topic, wait, load_own, lambda found: found[0].player is not None)
    if login.player is None:
        return LoginOutcome(None)
    return LoginOutcome(
        sign_in(backend, login.player, login.label, lambda _: logins.login_removal_write(*load_own()), key, login.scope)
    )
