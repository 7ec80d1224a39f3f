"""The one way to change an account, and the token in which every way of signing in ends."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from service.actions.backend import Backend
from service.actions.callers import suspended
from service.actions.players import Guest, earlier_signup
from service.domain.errors import Forbidden, NotFound, TooMany
from service.domain.notices import Notice
from service.store import accounts, players, tokens
from service.store.accounts import StoredAccount
from service.store.attempts import count_attempt
from service.store.idempotency import NO_SIGNUP_KEY, SignupKey
from service.store.ids import new_id
from service.store.notices import notice_write
from service.store.players import Player
from service.store.store import Store
from service.store.tokens import Scope, Token
from service.store.write import Write

T = TypeVar("T")

ATTEMPT_SECONDS = 900
ATTEMPTS_PER_ADDRESS = 300
"""Of each kind of sign-in. It leaves room for a lecture hall behind one address."""


class SignedIn(Struct, frozen=True):
    """A player, and a new token of theirs."""

    id: str
    name: str
    guest: Guest
    token: Annotated[str, Meta(description="Shown this once. Send it as `Authorization: Bearer TOKEN`.")]


def change_account(store: Store, id: str, edit: Callable[[StoredAccount, Write], T]) -> T:
    """Commit what `edit` adds to the write, and give what it returns. It is run again after a lost race."""
    while True:
        if not (stored := accounts.load_account(store, id)):
            raise NotFound("player_not_found", "That account has been deleted.")
        outcome = edit(stored, stored.guard)
        if store.commit([stored.guard])[0]:
            return outcome


def require_person(player: Player) -> None:
    """A bot has only the tokens that its owner makes, so that the owner can always take them back."""
    if player.owner:
        raise Forbidden("not_your_account", "A bot cannot sign in by itself. Its owner makes its tokens.")


def tell(store: Store, player: str, type: str, text: str) -> Write:
    """The write that puts news of their account in a player's feed."""
    return notice_write(player, Notice(type=type, at=store.now().date, text=text))


def limit_attempts(store: Store, name: str, most: int = ATTEMPTS_PER_ADDRESS, what: str = "attempts") -> None:
    """Count an attempt to sign in, and refuse it if that count is past `most`."""
    count, seconds_left = count_attempt(store, name, ATTEMPT_SECONDS)
    if count > most:
        detail = f"There have been too many {what} from this address. Try again in {seconds_left // 60 + 1} min."
        raise TooMany("too_many_attempts", detail, retry_after=seconds_left)


def earlier_sign_in(store: Store, key: SignupKey) -> SignedIn | None:
    """What this very request was answered before, so that a lost answer does not waste a one-time code."""
    earlier = earlier_signup(store, key)
    return SignedIn(*astuple(earlier)) if earlier else None


def sign_in(
    backend: Backend,
    id: str,
    label: str,
    check: Callable[[StoredAccount], Write],
    key: SignupKey = NO_SIGNUP_KEY,
    scope: Scope = "full",
) -> SignedIn:
    """Give the player a new token. `check` refuses if the credential no longer holds, or else uses it up."""
    store = backend.store

    def edit(stored: StoredAccount, write: Write) -> SignedIn:
        if earlier := earlier_sign_in(store, key):
            return earlier
        write.add(check(stored))
        if players.is_suspended(store, id):
            raise suspended()
        now, player = store.now(), stored.player
        secret, key_write = key.new_secret()
        token = Token(new_id(now), "token", id, player.name, player.guest, label, now.date, scope=scope)
        write.add(key_write).add(tokens.token_write(replace(token, from_sign_in=True), secret))
        # The limit on tokens must never lock a player out, so the oldest sign-in makes room.
        oldest = next((token for token in stored.tokens if token.from_sign_in), None)
        if oldest and len(stored.tokens) >= backend.settings.max_tokens:
            write.add(tokens.revocation_write(store, id, oldest.id))
        return SignedIn(id, player.name, player.guest, secret)

    return change_account(store, id, edit)
