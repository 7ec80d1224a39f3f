"""Reaching the store: `redis://`, `rediss://`, `unix://`, or `redis+sentinel://` and `rediss+sentinel://`."""

import re
import time
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from redis import BlockingConnectionPool, Redis, exceptions
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry
from redis.sentinel import Sentinel, SentinelConnectionPool

from service.archive.errors import ArchiveUnavailable
from service.domain.errors import GameUnavailable
from service.store.client import Client
from service.store.disk import DiskNearlyFull

SENTINEL_PORT = 26379

_AWAY = (
    DiskNearlyFull,
    ArchiveUnavailable,
    GameUnavailable,
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.OutOfMemoryError,
    exceptions.ReadOnlyError,
    exceptions.MasterDownError,
)
_REFUSING = re.compile(r"\b(MISCONF|NOREPLICAS|BUSY|OOM|READONLY)\b")


class StoreError(Exception):
    """The store cannot be used, for a reason that an operator can fix. The message is one line."""


def is_unavailable(error: BaseException) -> bool:
    """Whether the archive is down, or the store is down, loading, full, short of replicas or not the primary."""
    return isinstance(error, _AWAY) or (
        isinstance(error, exceptions.ResponseError) and bool(_REFUSING.search(str(error)))
    )


def is_full(error: BaseException) -> bool:
    """Whether the store refused a write because it is at its `maxmemory`."""
    return isinstance(error, exceptions.OutOfMemoryError)


class _Pool(BlockingConnectionPool):
    """A pool whose callers keep waiting for a free connection for as long as the store keeps answering.

    The stock pool gives up after a fixed time, which would turn a rush, as when thousands of waiters wake, into errors.
    """

    _last_answer = 0.0

    def get_connection(self, *args: Any, **kwargs: Any) -> Any:
        while True:
            began = time.monotonic()
            try:
                return super().get_connection(*args, **kwargs)  # type: ignore[no-untyped-call]
            except exceptions.ConnectionError as error:
                if "No connection available" not in str(error) or self._last_answer < began:
                    raise

    def release(self, connection: Any) -> None:
        if connection.is_connected:
            self._last_answer = time.monotonic()
        super().release(connection)  # type: ignore[no-untyped-call]


class _SentinelPool(SentinelConnectionPool, _Pool):
    """Asks the sentinels for the primary, and waits for a free connection as `_Pool` does."""


def connect(url: str, timeout: float = 3) -> Redis:
    """A client that waits for a free connection, and never sends a command twice by itself."""
    options = {"timeout": 3, "max_connections": 32, **_socket_options(timeout)}
    try:
        if "+sentinel://" in url:
            return _connect_through_sentinel(url, options)
        return Client(connection_pool=_Pool.from_url(url, **options))
    except (ValueError, TypeError) as error:
        raise StoreError(f"{without_password(url)} is not a Redis URL: {error}") from None


def _socket_options(timeout: float) -> dict[str, Any]:
    retry = Retry(NoBackoff(), 0)
    return {"socket_timeout": timeout, "socket_connect_timeout": min(timeout, 2), "retry": retry, "protocol": 2}


def _connect_through_sentinel(url: str, defaults: dict[str, Any]) -> Redis:
    """From `redis+sentinel://[USER:PASSWORD@]HOST[:PORT],.../SERVICE[/DB][?sentinel_password=...]`."""
    scheme, _, rest = url.partition("+sentinel://")
    authority, _, path = rest.partition("/")
    login, at, hosts = authority.rpartition("@")
    path, _, query = path.partition("?")
    service, _, database = path.partition("/")
    if not service:
        raise ValueError("name the service after the sentinels, as in redis+sentinel://a:26379,b:26379/gamenight")
    settings = dict(parse_qsl(query))
    password = settings.pop("sentinel_password", None)
    options = defaults | parse_url(f"redis://{login}{at}{service}/{database}?{urlencode(settings)}")  # type: ignore[no-untyped-call]
    options["ssl"] = scheme == "rediss"
    tls = {name: value for name, value in options.items() if name.startswith("ssl")}
    places = [urlsplit(f"//{host}") for host in hosts.split(",")]
    addresses = [(place.hostname or "", place.port or SENTINEL_PORT) for place in places]
    sentinels: Any = Sentinel(addresses, sentinel_kwargs={"password": password, **tls, **_socket_options(0.5)})
    client: Redis = sentinels.master_for(service, redis_class=Client, connection_pool_class=_SentinelPool, **options)
    return client


def without_password(url: str) -> str:
    return re.sub(r"(password=)[^&]*", r"\1***", re.sub(r"//.*@", "//***@", url))
