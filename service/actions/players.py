"""Signing up, profiles, tokens and suspension."""

import secrets
from datetime import timedelta
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.kit.schema import Time
from service.actions.backend import Backend
from service.actions.callers import Caller, same_secret
from service.actions.ratings import ShownRating, ratings_of
from service.domain.errors import Conflict, Forbidden, Invalid, NotFound, TooMany
from service.domain.game import Now
from service.domain.names import tidy_player_name
from service.settings import Settings
from service.store import players, tokens
from service.store.players import Player
from service.store.store import Store, new_id
from service.store.tokens import OPERATOR, Token
from service.store.write import Write

TICKET_LIFE = timedelta(minutes=10)

Guest = Annotated[bool, Meta(description="It has a made-up name, and plays no rated games.")]


class SignedUp(Struct, frozen=True):
    """A new player."""

    id: str
    name: str
    guest: Guest
    token: Annotated[str, Meta(description="Shown this once. Send it as `Authorization: Bearer TOKEN`.")]


class PlayerRecord(Struct, frozen=True):
    """A player's finished games of one ruleset. A win that every side shares is a draw."""

    ruleset: str
    wins: int
    draws: int
    losses: int


class Profile(Struct, frozen=True):
    """What anyone may know of a player."""

    id: str
    name: str
    guest: Guest
    suspended: bool
    created_at: Time
    record: Annotated[list[PlayerRecord], Meta(description="One for each ruleset in which it has finished a game.")]
    ratings: Annotated[list[ShownRating], Meta(description="One for each ruleset in which it is rated.")]


class AccessToken(Struct, frozen=True):
    """A token, or a read-only ticket for `?ticket=`."""

    id: str
    kind: Literal["token", "ticket"]
    label: str
    created_at: Time
    expires_at: Annotated[Time | None, Meta(description="Null for a token, which lasts until it is revoked.")]
    current: Annotated[bool, Meta(description="Whether this request was made with it.")]
    token: Annotated[str | None, Meta(description="The secret, shown only when it is made.")]


def checked_name(settings: Settings, text: str, field: str = "name") -> str:
    name = tidy_player_name(text, field)
    if len(name) > settings.max_name_length:
        raise Invalid(field, f"A name's length is limited to {settings.limit('max_name_length')}.")
    return name


def new_token(player: Player, label: str, now: Now) -> tuple[str, Write]:
    """A token's secret, and the write that makes it valid."""
    secret = tokens.new_secret()
    token = Token(new_id(now), "token", player.id, player.name, player.guest, label, now.date)
    return secret, tokens.token_write(token, secret)


def admit(backend: Backend, caller: Caller, signup_code: str | None) -> None:
    """Refuse a sign-up that is over the limit, or lacks the code that this server asks for."""
    store, settings = backend.store, backend.settings
    if not caller.is_operator:
        count, seconds_left = players.count_signup(store, caller.address)
        if count > settings.max_signups_per_hour:
            detail = f"Sign-ups in an hour from one address are limited to {settings.limit('max_signups_per_hour')}."
            raise TooMany("too_many_signups", detail, retry_after=seconds_left)
        if settings.signup_code and not same_secret(settings.signup_code, signup_code):
            raise Forbidden("signup_code_needed", "Signing up here is by invitation. Send the right `signup_code`.")


def sign_up(backend: Backend, caller: Caller, name: str | None, signup_code: str | None) -> SignedUp:
    store, settings = backend.store, backend.settings
    chosen = None if name is None else checked_name(settings, name)
    admit(backend, caller, signup_code)
    now = store.now()
    while True:
        player = Player(new_id(now), chosen or f"guest-{secrets.token_hex(3)}", chosen is None, now.date)
        secret, token = new_token(player, "first", now)
        if store.commit([players.player_write(player).add(token)])[0]:
            return SignedUp(player.id, player.name, player.guest, secret)
        if chosen:
            raise Conflict("name_taken", f"The name {chosen!r} is taken. Choose another.", field="name")


def named_player(store: Store, name: str) -> Player:
    if not (player := players.find_player(store, name)):
        raise NotFound("player_not_found", f"There is no player named {name!r}.")
    return player


def profile(backend: Backend, name: str) -> Profile:
    store = backend.store
    player = named_player(store, name)
    record = [PlayerRecord(ruleset, **counts) for ruleset, counts in players.record_of(store, player.id).items()]
    suspended = players.is_suspended(store, player.id)
    return Profile(
        player.id, player.name, player.guest, suspended, player.created_at, record, ratings_of(store, player)
    )


def set_suspended(backend: Backend, caller: Caller, name: str, suspended: bool) -> Profile:
    caller.require_operator()
    players.set_suspended(backend.store, named_player(backend.store, name).id, suspended)
    return profile(backend, name)


def _show(token: Token, caller: Caller, secret: str | None = None) -> AccessToken:
    current = token.id == caller.signed_in().id
    return AccessToken(token.id, token.kind, token.label, token.created_at, token.expires_at, current, secret)


def make_token(backend: Backend, caller: Caller, kind: Literal["token", "ticket"], label: str) -> AccessToken:
    store, parent = backend.store, caller.signed_in()
    now, secret = store.now(), tokens.new_secret()
    token = replace(parent, id=new_id(now), kind=kind, label=label, created_at=now.date)
    if kind == "ticket":
        token = replace(token, expires_at=now.date + TICKET_LIFE)
        store.commit([tokens.ticket_write(store, token, secret, parent)])
    elif len(tokens.tokens_of(store, parent.player)) >= backend.settings.max_tokens:
        raise TooMany("too_many_tokens", f"Tokens are limited to {backend.settings.limit('max_tokens')}. Revoke one.")
    else:
        store.commit([tokens.token_write(token, secret)])
    return _show(token, caller, secret)


def list_tokens(backend: Backend, caller: Caller) -> list[AccessToken]:
    return [_show(token, caller) for token in tokens.tokens_of(backend.store, caller.signed_in().player)]


def revoke_token(backend: Backend, caller: Caller, id: str) -> None:
    store, player = backend.store, caller.signed_in().player
    owned = [token.id for token in tokens.tokens_of(store, player)]
    if id not in owned:
        raise NotFound("token_not_found", f"You have no token with the id {id!r}.")
    if len(owned) == 1:
        raise Conflict("last_token", "Without a token you could never sign in again. Make another one first.")
    store.commit([tokens.revocation_write(store, player, id)])


def make_operator_token(store: Store, *, only_first: bool) -> str | None:
    """A new operator token in place of all others. With `only_first`, None if one was ever made."""
    secret, write = new_token(Player(OPERATOR, OPERATOR, False, (now := store.now()).date), "operator", now)
    for old in tokens.tokens_of(store, OPERATOR):
        write.add(tokens.revocation_write(store, OPERATOR, old.id))
    return secret if store.commit([write.add(tokens.operator_write(only_first))])[0] else None
