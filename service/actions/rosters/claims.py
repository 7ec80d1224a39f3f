"""Invitations: listing them for an organiser, describing one to its holder, and signing its holder up."""

import shlex
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import astuple

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pause import Pause
from service.actions.players import SignedUp, admit, checked_name, earlier_signup, new_player
from service.domain.errors import Conflict, Invalid
from service.domain.game import Now
from service.domain.spreadsheets import to_csv
from service.store.admissions import was_admitted
from service.store.idempotency import SignupKey
from service.store.players import is_name_taken, is_suspended
from service.store.write import Write


class Invitation(Struct, frozen=True):
    """A place that waits to be claimed, and what to send to its person."""

    name: str
    email: str | None
    external_id: str | None
    team: str | None
    link: Annotated[str, Meta(description="Opens in the browser.")]
    command: Annotated[str, Meta(description="Does the same in a terminal.")]
    claim_code: str


class InvitationList(Struct, frozen=True):
    """Every invitation that is still open. Reading it changes none of them."""

    items: list[Invitation]
    signup_code_needed: Annotated[bool, Meta(description="New players also need the server's sign-up code.")]


class Claim(Struct, frozen=True, kw_only=True):
    """What a claim code is for, and whether it can be used."""

    status: Annotated[Literal["open", "used", "closed"], Meta(description="`closed` came too late, or was taken back.")]
    detail: Annotated[str, Meta(description="The same in a sentence, with what to do.")]
    id: Annotated[str, Meta(description="The id of the entrant or the member.")]
    name: Annotated[str, Meta(description="The name on the list.")]
    title: Annotated[str, Meta(description="The name of the tournament or the club.")]
    yours: Annotated[bool, Meta(description="The caller is the one who used it.")]
    name_available: Annotated[bool, Meta(description="If false, a new account needs another `name`.")]


class NewAccount(Struct, frozen=True):
    """A claimant's request to be signed up."""

    key: SignupKey
    name: str | None = None
    """By default the name on the list."""
    signup_code: str | None = None


class Invitations:
    """Makes the invitations to one club or tournament. `server` is the address at which people reach this server."""

    def __init__(self, server: str, kind: Literal["club", "tournament"], id: str) -> None:
        self._server, self._kind, self._id = server.rstrip("/"), kind, id
        self._pause = Pause()

    def make(self, code: str, name: str, email: str | None, external_id: str | None, team: str | None) -> Invitation:
        self._pause()
        link = f"{self._server}/#/{self._kind}s/{self._id}?claim={code}"
        command = shlex.join(["gamenight", self._kind, "join", self._id, "--claim-code", code, "--url", self._server])
        return Invitation(name, email, external_id, team, link, command, code)


def invitations_csv(invitations: Iterable[Invitation]) -> Iterator[bytes]:
    return to_csv(Invitation.__struct_fields__, map(astuple, invitations))


def is_name_available(backend: Backend, name: str) -> bool:
    try:
        return not is_name_taken(backend.store, checked_name(backend.settings, name))
    except Invalid:
        return False


def needs_signup_code(backend: Backend, inviter: str | None) -> bool:
    """Whether those whom this player invites need the server's sign-up code as well. None stands for the operator.

    They do not if the inviter signed up under the present code, and so could have passed it on anyway. Changing the
    code therefore still shuts out everybody whom the operator has not told.
    """
    store, code = backend.store, backend.settings.signup_code
    if not code or inviter is None:
        return False
    return not was_admitted(store, code, inviter) or is_suspended(store, inviter)


def admit_claimant(backend: Backend, caller: Caller, inviter: str | None, account: NewAccount) -> None:
    """Refuse the sign-up of one whose claim code is good, if the server's own limits do."""
    admit(backend, caller, account.signup_code if needs_signup_code(backend, inviter) else backend.settings.signup_code)


def sign_up_claimant(backend: Backend, account: NewAccount, listed_name: str, now: Now, write: Write) -> SignedUp:
    """Add a new player to the write that claims the place. Until then a roster reserves no names."""
    name = checked_name(backend.settings, account.name or listed_name)
    # If a repeat of this request took the name just now, the commit fails and the next attempt finds its player.
    if is_name_taken(backend.store, name) and not earlier_signup(backend.store, account.key):
        detail = f"Another player is called {name}. Choose another name for your account, or sign in if that is you."
        raise Conflict("name_taken", detail, field="name")
    made, player_write = new_player(name, now, account.key)
    write.add(player_write)
    return made
