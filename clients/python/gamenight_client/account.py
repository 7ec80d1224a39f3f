"""Signing in and out, and looking after an account, as `client.account`. `accounts.py` keeps tokens between runs."""

import zlib
from typing import BinaryIO, Literal

from gamenight_client.connection import Connection, without_none
from gamenight_client.errors import GamenightError
from gamenight_client.generated.api.accounts import (
    create_member_recovery_link,
    create_recovery_link,
    delete_player,
    export_account,
    get_account,
    remove_password,
    rename_player,
    set_password,
)
from gamenight_client.generated.api.players import create_token, list_tokens, revoke_token
from gamenight_client.generated.api.sign_in import (
    approve_login,
    create_login,
    finish_login,
    sign_in_with_password,
    sign_in_with_recovery_code,
)
from gamenight_client.generated.models import AccessToken, AccountOverview, Login, Profile, RecoveryLink, SignedIn

Scope = Literal["full", "play"]


class Account:
    """Each way of signing in gives the client its new token."""

    def __init__(self, client: Connection) -> None:
        self._client = client

    def _become(self, player: SignedIn) -> SignedIn:
        self._client.token = player.token
        return player

    def sign_in(self, name: str, password: str, *, label: str | None = None) -> SignedIn:
        self._client.token = None
        body = without_none(name=name, password=password, label=label)
        return self._become(self._client.send(sign_in_with_password, body=body))

    def recover(self, link: str, *, label: str | None = None) -> SignedIn:
        """Use a recovery link, or the code at its end."""
        self._client.token = None
        body = without_none(code=link.rpartition("/")[2], label=label)
        return self._become(self._client.send(sign_in_with_recovery_code, body=body))

    def begin_login(self, *, label: str | None = None, scope: Scope = "full") -> Login:
        """Ask to be signed in by approval in a browser. Show `link_to(login)` and its `code`, then `await_login`."""
        self._client.token = None
        return self._client.send(create_login, body=without_none(label=label, scope=scope))

    def await_login(self, login: Login) -> SignedIn:
        """Wait for the approval. It raises `login_not_found` if the login is refused or expires."""
        while True:
            if player := self._client.send(finish_login, login.code, body={"secret": login.secret}, wait=25).player:
                return self._become(player)

    def approve_login(self, code: str) -> None:
        self._client.send(approve_login, code)

    def link_to(self, thing: Login | RecoveryLink) -> str:
        """The address to open in a browser."""
        return f"{self._client.url}/{thing.page}"

    def sign_out(self, *, force: bool = False) -> None:
        """Revoke this client's token. Without `force`, the player's last way of signing in is refused."""
        self._client.send(revoke_token, "current", force=force)
        self._client.token = None

    def overview(self) -> AccountOverview:
        return self._client.send(get_account)

    def set_password(self, password: str) -> None:
        self._client.send(set_password, body={"password": password})

    def remove_password(self) -> None:
        self._client.send(remove_password)

    def make_token(self, label: str = "", *, scope: Scope = "full") -> AccessToken:
        """A `play` token can play games and do nothing else."""
        return self._client.send(create_token, body={"label": label, "scope": scope})

    def tokens(self) -> list[AccessToken]:
        return self._client.send(list_tokens).items

    def revoke_token(self, id: str) -> None:
        self._client.send(revoke_token, id)

    def rename(self, name: str, *, player: str = "me") -> Profile:
        """Take a new name, or as a guest a first one. `player` may be a bot of yours, or for the operator anybody."""
        return self._client.send(rename_player, player, body={"name": name})

    def export(self, file: BinaryIO) -> None:
        """Write all your data to a file, as gzip with a line of JSON for each record."""
        decompressor = zlib.decompressobj(16 + zlib.MAX_WBITS)
        for piece in self._client.download(export_account):
            file.write(piece)
            decompressor.decompress(piece)
        if not decompressor.eof:
            raise GamenightError(503, "export_cut_short", "The server did not finish the export. Ask for it again.")

    def delete(self, player: str) -> None:
        """Delete a player for good: "me", a bot of yours, or for the operator anybody."""
        self._client.send(delete_player, player)

    def recovery_link(self, player: str) -> RecoveryLink:
        """For the operator."""
        return self._client.send(create_recovery_link, player)

    def member_recovery_link(self, club: str, member: str) -> RecoveryLink:
        """For a club's organisers. Both are ids."""
        return self._client.send(create_member_recovery_link, club, member)
