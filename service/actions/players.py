"""Signing up, and finding a player by name."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller, same_secret
from service.domain.access import token_needed
from service.domain.errors import Conflict, Forbidden, Invalid, NotFound, TooMany, Unprocessable
from service.domain.game import Now
from service.domain.names import tidy_player_name
from service.settings import Settings
from service.store import players, tokens
from service.store.admissions import admission_write
from service.store.attempts import count_attempt
from service.store.idempotency import NO_SIGNUP_KEY, SignupKey
from service.store.ids import new_id
from service.store.players import Player
from service.store.store import Store
from service.store.tokens import Token
from service.store.write import Write

Guest = Annotated[bool, Meta(description="It has a made-up name, and plays no rated games.")]


class SignedUp(Struct, frozen=True):
    """A new player."""

    id: str
    name: str
    guest: Guest
    token: Annotated[str, Meta(description="Shown this once. Send it as `Authorization: Bearer TOKEN`.")]


def checked_name(settings: Settings, text: str, field: str = "name") -> str:
    """The name as a new player would have it. Refuses one that no new player may have."""
    name = tidy_player_name(text, field)
    if len(name) > settings.max_name_length:
        raise Invalid(field, f"A name's length is limited to {settings.limit('max_name_length')}.")
    return name


def admit(backend: Backend, caller: Caller, signup_code: str | None) -> None:
    """Refuse a sign-up that is over the limit, or lacks the code that this server asks for."""
    store, settings = backend.store, backend.settings
    if not caller.is_operator:
        count, seconds_left = count_attempt(store, f"signups:{caller.address}", 3600)
        if count > settings.max_signups_per_hour:
            detail = f"Sign-ups in an hour from one address are limited to {settings.limit('max_signups_per_hour')}."
            raise TooMany("too_many_signups", detail, retry_after=seconds_left)
        if settings.signup_code and not same_secret(settings.signup_code, signup_code):
            raise Forbidden("signup_code_needed", "Signing up here is by invitation. Send the right `signup_code`.")


def new_player(name: str, now: Now, key: SignupKey, *, guest: bool = False) -> tuple[SignedUp, Write]:
    """A player with a first token, and the write that stores both. It fails if the name or the key is taken."""
    player = Player(new_id(now), name, guest, now.date)
    secret, key_write = key.new_secret()
    token = Token(new_id(now), "token", player.id, name, guest, "first", now.date)
    write = players.player_write(player).add(tokens.token_write(token, secret)).add(key_write)
    return SignedUp(player.id, name, guest, secret), write


def earlier_signup(store: Store, key: SignupKey) -> SignedUp | None:
    """The player that this very request made before, if it did, with the same token."""
    if not (secret := key.previous_secret(store)):
        return None
    if not (found := tokens.find_token(store, secret)):
        raise Unprocessable("idempotency_key_reused", "The token made under this Idempotency-Key has been revoked.")
    token = found[0]
    return SignedUp(token.player, token.name, token.guest, secret)


def sign_up(
    backend: Backend, caller: Caller, name: str | None, signup_code: str | None, key: SignupKey = NO_SIGNUP_KEY
) -> SignedUp:
    """Make a player, or a guest if there is no name. A repeat under the same key gives the first answer again."""
    store = backend.store
    if earlier := earlier_signup(store, key):
        return earlier
    if name is None and backend.settings.private:
        raise token_needed()  # a guest would be anybody at all
    chosen = None if name is None else checked_name(backend.settings, name)
    admit(backend, caller, signup_code)
    while True:
        made, write = new_player(chosen or f"guest-{secrets.token_hex(3)}", store.now(), key, guest=chosen is None)
        if store.commit([write.add(admission_write(backend.settings.signup_code, made.id))])[0]:
            return made
        if earlier := earlier_signup(store, key):  # a repeat that was sent at the same time got there first
            return earlier
        if chosen:
            raise name_taken(chosen)


def name_taken(name: str) -> Conflict:
    return Conflict("name_taken", f"The name {name!r} is taken. Choose another.", field="name")


def named_player(store: Store, name: str) -> Player:
    if not (player := players.find_player(store, name)):
        raise NotFound("player_not_found", f"There is no player named {name!r}.")
    return player
