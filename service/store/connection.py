"""Reaching the store: `redis://`, `rediss://`, `unix://`, or `redis+sentinel://` and `rediss+sentinel://`."""

import re
import time
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from redis import BlockingConnectionPool, Connection, Redis, SSLConnection, exceptions
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry
from redis.sentinel import Sentinel

from service.archive.errors import ArchiveUnavailable

SENTINEL_PORT = 26379

_AWAY = (
    ArchiveUnavailable,
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.OutOfMemoryError,
    exceptions.ReadOnlyError,
    exceptions.MasterDownError,
)
_REFUSING = re.compile(r"\b(MISCONF|NOREPLICAS|BUSY|OOM|READONLY)\b")


class StoreError(Exception):
    """The store cannot be used, for a reason that an operator can mend. The message is one line."""


def is_unavailable(error: BaseException) -> bool:
    """Whether the archive is down, or the store is down, loading, full, short of replicas or not the primary."""
    return isinstance(error, _AWAY) or (
        isinstance(error, exceptions.ResponseError) and bool(_REFUSING.search(str(error)))
    )


class _Pool(BlockingConnectionPool):
    """In a rush, as when thousands of waiters wake, callers queue for as long as the store keeps answering."""

    _answered = 0.0

    def get_connection(self, *args: Any, **kwargs: Any) -> Any:
        while True:
            began = time.monotonic()
            try:
                return super().get_connection(*args, **kwargs)  # type: ignore[no-untyped-call]
            except exceptions.ConnectionError as error:
                if "No connection available" not in str(error) or self._answered < began:
                    raise

    def release(self, connection: Any) -> None:
        if connection.is_connected:
            self._answered = time.monotonic()
        super().release(connection)  # type: ignore[no-untyped-call]


def connect(url: str, timeout: float = 3) -> Redis:
    """A client that waits for a free connection, and never sends a command twice by itself."""
    try:
        options = _through_sentinel(url) if "+sentinel://" in url else parse_url(url)  # type: ignore[no-untyped-call]
        settings = {"timeout": 3, **_patience(timeout), **options, "max_connections": 32}
        return Redis(connection_pool=_Pool(**settings))  # type: ignore[no-untyped-call]
    except (ValueError, TypeError) as error:
        raise StoreError(f"{without_password(url)} is not a Redis URL: {error}") from None


def _patience(timeout: float) -> dict[str, Any]:
    retry = Retry(NoBackoff(), 0)
    return {"socket_timeout": timeout, "socket_connect_timeout": min(timeout, 2), "retry": retry, "protocol": 2}


def _through_sentinel(url: str) -> dict[str, Any]:
    """From `redis+sentinel://[USER:PASSWORD@]HOST[:PORT],.../SERVICE[/DB][?sentinel_password=...]`.

    Each new connection asks the sentinels for the primary. They close the old primary's connections in a fail-over.
    """
    scheme, _, rest = url.partition("+sentinel://")
    authority, _, path = rest.partition("/")
    login, at, hosts = authority.rpartition("@")
    path, _, query = path.partition("?")
    service, _, database = path.partition("/")
    if not service:
        raise ValueError("name the service after the sentinels, as in redis+sentinel://a:26379,b:26379/gamenight")
    settings = dict(parse_qsl(query))
    password = settings.pop("sentinel_password", None)
    options: dict[str, Any] = parse_url(f"{scheme}://{login}{at}{service}/{database}?{urlencode(settings)}")  # type: ignore[no-untyped-call]
    tls = {name: value for name, value in options.items() if name.startswith("ssl_")}
    places = [urlsplit(f"//{host}") for host in hosts.split(",")]
    addresses = [(place.hostname or "", place.port or SENTINEL_PORT) for place in places]
    asking = {"password": password, "ssl": scheme == "rediss", **tls, **_patience(0.5)}
    sentinels: Any = Sentinel(addresses, sentinel_kwargs=asking)
    base: Any = SSLConnection if scheme == "rediss" else Connection

    class ToPrimary(base):  # type: ignore[misc]
        def _connect(self) -> Any:
            self.host, self.port = sentinels.discover_master(service)
            return super()._connect()

    return options | {"connection_class": ToPrimary}


def without_password(url: str) -> str:
    return re.sub(r"(password=)[^&]*", r"\1***", re.sub(r"//.*@", "//***@", url))
