"""Making, listing and revoking tokens and tickets."""

from datetime import timedelta
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.kit.schema import Time
from service.actions.accounts.overview import overview_of
from service.actions.backend import Backend
from service.actions.callers import Caller, play_only
from service.actions.profiles import own_player
from service.domain.errors import Conflict, NotFound, TooMany
from service.store import tokens
from service.store.ids import new_id
from service.store.scripts import even_when_full
from service.store.store import Store
from service.store.tokens import OPERATOR, Scope, Token

TICKET_LIFE = timedelta(minutes=10)


class AccessToken(Struct, frozen=True):
    """A token, or a read-only ticket for `?ticket=`."""

    id: str
    kind: Literal["token", "ticket"]
    label: str
    created_at: Time
    expires_at: Annotated[Time | None, Meta(description="Null for a token, which lasts until it is revoked.")]
    current: Annotated[bool, Meta(description="Whether this request was made with it.")]
    token: Annotated[str | None, Meta(description="The secret, shown only when it is made.")]
    scope: Annotated[Scope, Meta(description="A `play` token can only play games.")] = "full"


def _show(token: Token, caller: Caller, secret: str | None = None) -> AccessToken:
    current = token.id == caller.signed_in().id
    return AccessToken(
        token.id, token.kind, token.label, token.created_at, token.expires_at, current, secret, token.scope
    )


def make_token(
    backend: Backend, caller: Caller, kind: Literal["token", "ticket"], label: str, scope: Scope = "full"
) -> AccessToken:
    store, settings, parent = backend.store, backend.settings, caller.signed_in()
    now, secret = store.now(), tokens.new_secret()
    token = replace(
        parent, id=new_id(now), kind=kind, label=label, created_at=now.date, scope=scope, from_sign_in=False
    )
    if kind == "ticket":
        token = replace(token, expires_at=now.date + TICKET_LIFE)
        store.commit([tokens.ticket_write(store, token, secret, parent)])
        return _show(token, caller, secret)
    while True:
        owned, guard = tokens.tokens_for_update(store, parent.player)
        if not caller.is_operator:
            player = own_player(store, caller)  # they may just have been renamed or deleted
            token = replace(token, name=player.name, guest=player.guest)
        if len(owned) >= settings.max_tokens:
            raise TooMany("too_many_tokens", f"Tokens are limited to {settings.limit('max_tokens')}. Revoke one.")
        if store.commit([guard.add(tokens.token_write(token, secret))])[0]:
            return _show(token, caller, secret)


def list_tokens(backend: Backend, caller: Caller) -> list[AccessToken]:
    return [_show(token, caller) for token in tokens.tokens_of(backend.store, caller.signed_in().player)]


def revoke_token(backend: Backend, caller: Caller, id: str, *, force: bool = False) -> None:
    """The id `current` is the caller's own token. With `force`, a player may give up their last way of signing in."""
    store, me = backend.store, caller.signed_in()
    if id == "current":
        id = me.id
    if me.scope == "play" and id != me.id:
        raise play_only()
    while True:
        owned, guard = tokens.tokens_for_update(store, me.player)
        if not any(token.id == id for token in owned):
            raise NotFound("token_not_found", f"You have no token with the id {id!r}.")
        is_last = [token.id for token in owned if token.scope == "full"] == [id]
        if is_last and (caller.is_operator or not (force or _can_sign_in(backend, me.player))):
            detail = "Without this token you could never sign in again. Set a password or make another token first."
            raise Conflict("last_token", detail)
        if store.commit([guard.add(tokens.revocation_write(store, me.player, id))])[0]:
            return


def _can_sign_in(backend: Backend, player: str) -> bool:
    account = overview_of(backend, player)
    return account.has_password or account.linked


def make_operator_token(store: Store, *, only_first: bool) -> str | None:
    """Make an operator token that replaces all others. With `only_first`, give None if one was ever made."""
    now, secret = store.now(), tokens.new_secret()
    write = tokens.token_write(Token(new_id(now), "token", OPERATOR, OPERATOR, False, "operator", now.date), secret)
    for old in tokens.tokens_of(store, OPERATOR):
        write.add(tokens.revocation_write(store, OPERATOR, old.id))
    with even_when_full():  # the operator needs a token to free space
        return secret if store.commit([write.add(tokens.operator_write(only_first))])[0] else None
