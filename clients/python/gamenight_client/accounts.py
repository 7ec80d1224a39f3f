"""Tokens that are kept between runs, in files that only this user can read."""

import hashlib
import os
import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gamenight_client.client import Client
from gamenight_client.errors import GamenightError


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
    """Give the client the newest working token that is saved under this name. Returns its player's name, if any."""
    path = token_file(client.url, name)
    # A refused token is kept, since the address may later serve its store again.
    for client.token in reversed(path.read_text().split() if path.exists() else []):
        try:
            return client.player().name
        except GamenightError as error:
            if error.status != 401:
                raise
    client.token = None
    return None


@contextmanager
def saving_token(client: Client, name: str) -> Iterator[None]:
    """Save under this name the token that the client has at the end of the block."""
    path = token_file(client.url, name)
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    # The file is opened first, because a token that cannot be saved would cost the name.
    with open(path, "a", opener=lambda file, flags: os.open(file, flags, 0o600)) as saved:
        yield
        saved.write(f"{client.token}\n")
