"""Setting a password, and signing in with one.

Wrong guesses are counted by name, whether or not a player has that name or a password, so the limits reveal neither.
"""

from msgspec.structs import replace

from service.actions.accounts import hashing
from service.actions.accounts.changes import (
    ATTEMPT_SECONDS,
    SignedIn,
    change_account,
    limit_attempts,
    require_person,
    sign_in,
    tell,
)
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.domain.errors import Conflict, Invalid, TooMany, Unauthorized
from service.domain.names import name_key
from service.store.accounts import StoredAccount, account_of, account_write
from service.store.attempts import count_attempt, uncount_attempts
from service.store.players import find_player
from service.store.store import Store
from service.store.tokens import digest
from service.store.write import Write

SHORTEST_PASSWORD = 8
GUESSES_PER_NAME_AND_ADDRESS = 10
GUESSES_PER_NAME = 50
"""Past this, each address gets one guess at the name. So strangers elsewhere can never lock its player out."""


def set_password(backend: Backend, caller: Caller, password: str) -> None:
    me = caller.as_player()
    if me.guest:
        raise Conflict("guest_account", "A guest has no name to sign in with. Take a name first.")
    if name_key(password) == name_key(me.name):
        raise Invalid("password", "Your password cannot be your name.")
    limit_attempts(backend.store, f"new-passwords:{caller.address}", what="new passwords")
    _store_password(backend.store, me.player, hashing.hash_password(caller.address, password))


def remove_password(backend: Backend, caller: Caller) -> None:
    _store_password(backend.store, caller.as_player().player, None)


def _store_password(store: Store, player: str, hashed: str | None) -> None:
    def edit(stored: StoredAccount, write: Write) -> None:
        require_person(stored.player)
        if hashed != stored.account.password:
            write.add(account_write(stored, replace(stored.account, password=hashed)))
            write.add(tell(store, player, "account_changed", f"Your password was {'set' if hashed else 'removed'}."))

    change_account(store, player, edit)


def sign_in_with_password(backend: Backend, caller: Caller, name: str, password: str, label: str) -> SignedIn:
    store = backend.store
    counts = _count_guess(store, caller.address, name)
    player = find_player(store, name)
    hashed = account_of(store, player.id if player else "").password
    try:
        is_right = hashing.is_password(caller.address, hashed, password)
    except TooMany:
        uncount_attempts(store, counts, ATTEMPT_SECONDS)
        raise
    if not (player and is_right):
        raise _wrong_password()
    uncount_attempts(store, counts, ATTEMPT_SECONDS)

    def check(stored: StoredAccount) -> Write:
        if stored.account.password != hashed:
            raise _wrong_password()
        return Write()

    return sign_in(backend, player.id, label, check)


def _count_guess(store: Store, address: str, name: str) -> list[str]:
    """Count a guess as wrong before it is checked, so that many at once cannot pass a limit. Gives the counts."""
    at_name = f"guesses-at:{digest(name_key(name))}"
    from_address, from_both = f"guesses-from:{address}", f"{at_name}:{address}"
    limit_attempts(store, from_address, what="wrong passwords")
    is_under_attack = count_attempt(store, at_name, ATTEMPT_SECONDS)[0] > GUESSES_PER_NAME
    most = 1 if is_under_attack else GUESSES_PER_NAME_AND_ADDRESS
    limit_attempts(store, from_both, most, "wrong passwords for this name")
    return [from_address, at_name, from_both]


def _wrong_password() -> Unauthorized:
    return Unauthorized("wrong_password", "The name or the password is wrong.")
