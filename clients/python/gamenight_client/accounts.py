"""Tokens that are kept between runs, in files that only this user can read."""

import hashlib
import os
import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from gamenight_client.client import Client
from gamenight_client.errors import GamenightError

_EVERY_NAME = "/"
"""Every token is also saved under this, which is no player's name, so that it is found after a renaming."""


def fold_name(name: str) -> str:
    """A form of a name in which letter case, spacing and Unicode variants make no difference."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def token_file(url: str, name: str) -> Path:
    home = Path(os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA") or Path.home() / ".config")
    url = re.sub(r"://localhost(?=[:/]|$)", "://127.0.0.1", url)
    return home / "gamenight" / "tokens" / hashlib.sha256(f"{url} {fold_name(name)}".encode()).hexdigest()[:24]


def sign_in(
    client: Client, name: str | None, default: str, *, signup_code: str | None = None, or_similar: bool = True
) -> str:
    """Give the client a token, unless it has one: the one saved for this server and name, or else a new player's.

    Returns the player's name. `name` is the one that the user asked for, if any. With `or_similar`, a `default` that is
    taken gets a few digits added.
    """
    if client.token:
        owner = client.player().name
        if name and fold_name(name) != fold_name(owner):
            detail = f"The token (--token or GAMENIGHT_TOKEN) is {owner}'s, so it cannot act as {name}. Give only one."
            raise GamenightError(400, "bad_token", detail)
        return owner
    name, or_similar = name or default, or_similar and not name
    if saved := use_saved_token(client, name):
        return saved
    with saving_token(client, name):
        try:
            player = client.sign_up(name, signup_code=signup_code)
        except GamenightError as error:
            if not or_similar or error.field != "name":
                raise
            player = client.sign_up(f"{name[:50]}-{secrets.randbelow(10_000):04}", signup_code=signup_code)
    return player.name


def use_saved_token(client: Client, name: str) -> str | None:
    """Give the client a working token that is saved for this name. Returns its player's name, if there is one.

    The player who has the name now comes first, whatever name their token was saved under. Otherwise it is the newest
    token saved under the name, whose player may have been renamed since.
    """
    under_the_name = _saved_tokens(client, name)
    fallback: tuple[str | None, str | None] = None, None
    for token in dict.fromkeys([*under_the_name, *_saved_tokens(client, _EVERY_NAME)]):
        owner = _owner_of(client, token)
        if owner and fold_name(owner) == fold_name(name):
            return owner
        if owner and not fallback[0] and token in under_the_name:
            fallback = token, owner
    client.token, owner = fallback
    return owner


def _saved_tokens(client: Client, name: str) -> list[str]:
    """Newest first. A refused token is kept, since the address may later serve its store again."""
    path = token_file(client.url, name)
    return path.read_text().split()[::-1] if path.exists() else []


def _owner_of(client: Client, token: str) -> str | None:
    client.token = token
    try:
        return client.player().name
    except GamenightError as error:
        if error.status != 401:
            raise
    return None


@contextmanager
def saving_token(client: Client, name: str) -> Iterator[None]:
    """Save under this name the token that the client has at the end of the block."""
    # The files are opened first, because a token that cannot be saved would cost the name.
    with _appending(token_file(client.url, name)) as own, _appending(token_file(client.url, _EVERY_NAME)) as every:
        yield
        for file in (own, every):
            file.write(f"{client.token}\n")


def save_token(client: Client, name: str) -> None:
    with saving_token(client, name):
        pass


def _appending(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    return open(path, "a", opener=lambda file, flags: os.open(file, flags, 0o600))
