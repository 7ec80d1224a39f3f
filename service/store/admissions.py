"""Who signed up while each sign-up code was the server's."""

import hashlib

from service.store.store import Store
from service.store.write import Write


def _key(signup_code: str) -> str:
    return f"gn:admitted:{hashlib.sha256(signup_code.encode()).hexdigest()[:16]}"


def admission_write(signup_code: str | None, player: str) -> Write:
    return Write(commands=[("SADD", _key(signup_code), player)] if signup_code else [])


def was_admitted(store: Store, signup_code: str, player: str) -> bool:
    return bool(store.execute("SISMEMBER", _key(signup_code), player))
