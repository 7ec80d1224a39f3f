"""Sends the generated operations to a server, with the token, retries, paging and streams that every request shares."""

import io
import os
import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, Self, TypeVar

import httpx

from gamenight_client import sse
from gamenight_client.errors import GamenightError, json_of, not_json, raise_problem, unreachable
from gamenight_client.generated import AuthenticatedClient
from gamenight_client.generated.models import Problem
from gamenight_client.generated.types import File
from gamenight_client.proxies import transport_for
from gamenight_client.retries import Backoff
from gamenight_client.wire import encode

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

DEFAULT_URL = "http://127.0.0.1:8000"
CONNECT_SECONDS = 5
ANSWER_SECONDS = 30


class Operation(Protocol[T_co]):
    """A module of `gamenight_client.generated.api`. Each builds one kind of request, and parses its answer."""

    @property
    def _get_kwargs(self) -> Callable[..., dict[str, Any]]: ...

    def _parse_response(self, *, client: AuthenticatedClient, response: httpx.Response) -> T_co | Problem: ...


class Page(Protocol[T]):
    items: list[T]

    @property
    def next_(self) -> object: ...


class Connection:
    """A server's address, a token and a pool of connections. `Client` adds a method for each common request."""

    def __init__(
        self, url: str | None = None, token: str | None = None, *, patience: float = 10, timeout: float = ANSWER_SECONDS
    ) -> None:
        self.url = (url or os.environ.get("GAMENIGHT_URL") or DEFAULT_URL).rstrip("/")
        self.patience = patience
        self.timeout = timeout
        try:
            self.http = httpx.Client(
                base_url=self.url,
                transport=transport_for(httpx.URL(self.url)),
                timeout=httpx.Timeout(90, connect=CONNECT_SECONDS),
                event_hooks={"response": [raise_problem]},
            )
        except httpx.InvalidURL as error:
            raise GamenightError(400, "bad_url", f"{self.url!r} is not a URL: {error}") from None
        self._generated = AuthenticatedClient(self.url, "").set_httpx_client(self.http)
        self.token = os.environ.get("GAMENIGHT_TOKEN") if token is None else token

    @property
    def token(self) -> str | None:
        return self._token

    @token.setter
    def token(self, token: str | None) -> None:
        token = token and token.strip()  # a token read from a file ends in a newline
        if token and not (token.isascii() and token.isprintable()):
            raise GamenightError(400, "bad_token", "The token has characters that no token has. Copy it again.")
        self._token = token or None
        self.http.headers.pop("Authorization", None)
        if token:
            self.http.headers["Authorization"] = f"Bearer {token}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.http.close()

    def send(self, operation: Operation[T], *path: object, **arguments: Any) -> T:
        """Send any operation, with retries, and parse its answer: `client.send(get_game, id, seat=1)`.

        `path` fills the URL's placeholders in order, and `arguments` are those of the operation's `sync`. A `body` may
        also be a dict, or the bytes of a file. An argument that is None is left out. See `fetch` for two more options.
        """
        response = self.fetch(operation, *path, **arguments)
        try:
            answer: Any = operation._parse_response(client=self._generated, response=response)
        except ValueError:
            raise not_json(response) from None
        return answer  # type: ignore[no-any-return]  # never a Problem: `raise_problem` has raised those

    def fetch(
        self,
        operation: Operation[Any],
        *path: object,
        patience: float | None = None,
        timeout: float | None = None,
        **arguments: Any,
    ) -> httpx.Response:
        """Like `send`, but gives the response unparsed: for files, and for JSON where speed matters.

        `patience` and `timeout` replace the client's for this request. With `patience=0` it is sent only once.
        """
        return self._retry(_build_request(operation, path, arguments), patience, timeout)

    def items(self, operation: Operation[Page[T]], *path: object, **arguments: Any) -> Iterator[T]:
        """Every item of a list. Each page is fetched when it is reached."""
        while True:
            page = self.send(operation, *path, **arguments)
            yield from page.items
            if page.next_ is None:
                return
            arguments["cursor"] = page.next_

    def stream(
        self, operation: Operation[Any], *path: object, after: int | str | None = None, **arguments: Any
    ) -> Iterator[tuple[str, Any]]:
        """The name and JSON of each message of an event stream. A broken stream resumes where it broke off."""
        return sse.messages(self.http, _build_request(operation, path, arguments), after, self.patience)

    def download(self, operation: Operation[Any], *path: object, **arguments: Any) -> Iterator[bytes]:
        """A big answer, piece by piece as it arrives. It is not tried again, since part of it may have been used."""
        try:
            with self.http.stream(**_build_request(operation, path, arguments)) as response:
                yield from response.iter_bytes()
        except httpx.TransportError as error:
            raise unreachable(self.url, error) from None

    def call(self, operation: Callable[..., T | Problem | None], *args: Any, **kwargs: Any) -> T:
        """Call a generated function, with typed arguments and no retry: `call(list_games.sync, status="active")`."""
        try:
            answer: Any = operation(*args, client=self._generated, **kwargs)
        except httpx.TransportError as error:
            raise unreachable(self.url, error) from None
        return answer  # type: ignore[no-any-return]

    def request(
        self, method: str, path: str, body: object = None, *, patience: float | None = None, **query: Any
    ) -> Any:
        """Send any request by its URL, with retries, and with JSON in and out."""
        request: dict[str, Any] = {"method": method, "url": path, "params": without_none(**query)}
        if body is not None:
            request |= {"content": encode(body), "headers": {"Content-Type": "application/json"}}
        return json_of(self._retry(request, patience, None))

    def _retry(self, request: dict[str, Any], patience: float | None, timeout: float | None) -> httpx.Response:
        """Send a request until it is answered, or patience runs out. `request` holds httpx's arguments."""
        if request["method"].upper() == "POST":
            # Every try has the same key, so the server acts once. Repeating a sign-up or a claim under its key gives
            # a token, which is why the key is as hard to guess as a token.
            request.setdefault("headers", {}).setdefault("Idempotency-Key", secrets.token_urlsafe(32))
        wait = request.get("params", {}).get("wait", 0)
        timeout = self.timeout if timeout is None else timeout
        backoff = Backoff(self.patience if patience is None else patience)
        while True:
            limits = httpx.Timeout(wait + timeout, connect=min(timeout, CONNECT_SECONDS))
            try:
                return self.http.request(**request, timeout=limits)
            except httpx.UnsupportedProtocol:
                raise GamenightError(400, "bad_url", f"{self.url!r} must begin with http:// or https://.") from None
            except httpx.TransportError as error:
                if isinstance(error, httpx.TimeoutException) and timeout < ANSWER_SECONDS:
                    timeout *= 2  # or a server that is slower than a short time-out would never be heard
                backoff.pause(unreachable(self.url, error))
            except GamenightError as error:
                backoff.pause(error)


def without_none(**fields: Any) -> dict[str, Any]:
    """The fields that were given, so that the server's defaults apply to the others."""
    return {name: value for name, value in fields.items() if value is not None}


@dataclass
class _JsonBody:
    """Stands in for a generated request class. A dict is sent as it is, so the server judges it and names any fault."""

    fields: Mapping[str, Any]

    def to_dict(self) -> Mapping[str, Any]:
        return self.fields


def _build_request(operation: Operation[Any], path: tuple[object, ...], arguments: dict[str, Any]) -> dict[str, Any]:
    """httpx's arguments for an operation, with its body as text or bytes, which can be sent more than once."""
    arguments = without_none(**arguments)
    if isinstance(body := arguments.get("body"), Mapping):
        arguments["body"] = _JsonBody(body)
    elif isinstance(body, bytes):
        arguments["body"] = File(io.BytesIO(body))
    request = operation._get_kwargs(*path, **arguments)
    if "json" in request:
        request["content"] = encode(request.pop("json"))
    elif "content" in request:
        request["content"] = request["content"].read()
    return request
