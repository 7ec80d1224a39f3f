"""Reaching the store."""

import re

from redis import BlockingConnectionPool, Redis
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError, MasterDownError, OutOfMemoryError, ReadOnlyError, TimeoutError
from redis.retry import Retry

UNAVAILABLE = (ConnectionError, TimeoutError, OutOfMemoryError, ReadOnlyError, MasterDownError)
"""What a store that is down, loading, full or no longer the primary raises."""


class StoreError(Exception):
    """The store cannot be used, for a reason that an operator can mend. The message is one line."""


def connect(url: str, timeout: float = 3) -> Redis:
    """A client that waits for a free connection, and never sends a command twice by itself."""
    try:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=32,
            timeout=3,
            socket_timeout=timeout,
            socket_connect_timeout=2,
            retry=Retry(NoBackoff(), 0),
            protocol=2,
        )
    except ValueError as error:
        raise StoreError(f"{without_password(url)} is not a Redis URL: {error}") from None
    return Redis(connection_pool=pool)


def without_password(url: str) -> str:
    return re.sub(r"(password=)[^&]*", r"\1***", re.sub(r"//.*@", "//***@", url))
