"""Terminals that wait for somebody to approve them in a browser."""

from datetime import datetime

from msgspec import Struct, msgpack

from service.store.store import Store
from service.store.tokens import Scope
from service.store.write import Write


class PendingLogin(Struct, frozen=True):
    code: str
    """What the person sees, in the terminal and in the browser."""
    digest: str
    """Of the secret that only the terminal has."""
    label: str
    scope: Scope
    address: str
    expires_at: datetime
    player: str | None = None
    """The id of the player who has approved it."""


def login_topic(code: str) -> str:
    """Woken when the login is approved or refused."""
    return f"login:{code}"


def _key(code: str) -> str:
    return f"gn:login:{code}"


def load_login(store: Store, code: str) -> tuple[PendingLogin, bytes] | None:
    """The login and its revision."""
    rev, record = store.execute("HMGET", _key(code), "rev", "record")
    return (msgpack.decode(record, type=PendingLogin), rev) if record else None


def login_write(login: PendingLogin, rev: bytes) -> Write:
    write = Write(wake=[login_topic(login.code)]).put(_key(login.code), rev, msgpack.encode(login))
    write.commands.append(("EXPIREAT", _key(login.code), int(login.expires_at.timestamp())))
    return write


def login_removal_write(login: PendingLogin, rev: bytes) -> Write:
    return Write([(_key(login.code), rev)], [("DEL", _key(login.code))], wake=[login_topic(login.code)])
