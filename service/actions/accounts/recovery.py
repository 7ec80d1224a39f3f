"""One-time links that let a locked-out player back in."""

import logging
import secrets
from datetime import timedelta
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.kit.schema import Time
from service.actions.accounts.changes import SignedIn, change_account, earlier_sign_in, sign_in, tell
from service.actions.accounts.reach import require_recoverable
from service.actions.backend import Backend
from service.actions.callers import Caller, same_secret
from service.actions.clubs.changes import change_club
from service.actions.players import named_player
from service.domain.access import authorize
from service.domain.access.clubs import ORGANISE_CLUB
from service.domain.access.server import OPERATE
from service.domain.clubs.book import ClubBook
from service.domain.errors import Forbidden, NotFound
from service.store.accounts import Recovery, StoredAccount, account_of, account_write, load_account
from service.store.clubs import ClubRows
from service.store.idempotency import SignupKey
from service.store.store import Store
from service.store.tokens import digest
from service.store.write import Write

RECOVERY_LIFE = timedelta(days=1)

log = logging.getLogger(__name__)


class RecoveryLink(Struct, frozen=True):
    """A link that signs a player in once. It is shown only now, and replaces any earlier one."""

    player: Annotated[str, Meta(description="The player's name.")]
    code: Annotated[str, Meta(description="For `POST /v1/sign-in/recovery`.")]
    page: Annotated[str, Meta(description="The link: add this to the server's address and a slash.")]
    expires_at: Time


def recovery_write(store: Store, stored: StoredAccount, by: str, club: str | None = None) -> tuple[RecoveryLink, Write]:
    """A new link, and the write that stores it and tells the player. `by` says who made it."""
    player, expires_at = stored.player, store.now().date + RECOVERY_LIFE
    code = f"{player.id}.{secrets.token_hex(20)}"
    write = account_write(stored, replace(stored.account, recovery=Recovery(digest(code), expires_at, club)))
    write.add(tell(store, player.id, "recovery_link_made", f"{by} has made a recovery link for your account."))
    return RecoveryLink(player.name, code, f"#/recovery/{code}", expires_at), write


def make_recovery_link(backend: Backend, caller: Caller, name: str) -> RecoveryLink:
    authorize(caller.actor, OPERATE, None)
    store = backend.store

    def edit(stored: StoredAccount, write: Write) -> RecoveryLink:
        link, storing = recovery_write(store, stored, "The operator")
        write.add(storing)
        return link

    link = change_account(store, named_player(store, name).id, edit)
    log.warning("The operator made a recovery link for %r", link.player)
    return link


def make_member_recovery_link(backend: Backend, caller: Caller, club: str, member: str) -> RecoveryLink:
    store = backend.store

    def edit(book: ClubBook, write: Write) -> RecoveryLink:
        authorize(book.by, ORGANISE_CLUB, book.club)
        row = book.member(member)
        if not (stored := load_account(store, require_recoverable(store, club, row))):
            raise NotFound("player_not_found", "That account has been deleted.")
        link, storing = recovery_write(store, stored, f"{book.by.name} of {book.club.name}", club)
        write.add(stored.guard).add(storing)
        book.log("recovery_link_made", f"A recovery link was made for {row.name}.", row)
        return link

    link = change_club(backend, caller, club, edit)[1]
    log.warning("%r of the club %s made a recovery link for %r", caller.actor.name, club, link.player)
    return link


def sign_in_with_recovery_code(backend: Backend, caller: Caller, code: str, label: str, key: SignupKey) -> SignedIn:
    store, code = backend.store, code.strip()
    if earlier := earlier_sign_in(store, key):
        return earlier
    id = code.partition(".")[0]

    def require_valid(recovery: Recovery | None) -> None:
        if not (recovery and same_secret(recovery.digest, digest(code)) and store.now().date < recovery.expires_at):
            detail = "This recovery link has been used, has expired or was replaced. Ask for a new one."
            raise Forbidden("wrong_recovery_code", detail)

    def check(stored: StoredAccount) -> Write:
        require_valid(stored.account.recovery)
        if club := stored.account.recovery and stored.account.recovery.club:
            require_recoverable(store, club, ClubRows(store, club).member_of(id))  # it may have reached out since
        told = tell(store, id, "recovery_link_used", "A recovery link was used to sign in to your account.")
        return account_write(stored, replace(stored.account, recovery=None)).add(told)

    require_valid(account_of(store, id).recovery)
    signed_in = sign_in(backend, id, label, check, key)
    log.warning("A recovery link for %r was used from %s", signed_in.name, caller.address)
    return signed_in
