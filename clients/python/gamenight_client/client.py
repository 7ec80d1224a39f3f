"""A connection to a server."""

import os
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx

from gamenight_client import sse
from gamenight_client.errors import GamenightError, json_of, raise_problem, unreachable
from gamenight_client.generated import AuthenticatedClient
from gamenight_client.generated.models import Game, MessageSent, Problem, Profile, Replay, ScoreSheet, SignedUp
from gamenight_client.retries import Backoff
from gamenight_client.tournaments import Tournaments
from gamenight_client.wire import Model, encode, parse_event

T = TypeVar("T")
Json = Mapping[str, Any]

DEFAULT_URL = "http://127.0.0.1:8000"


class Client:
    """The common requests as methods, and every other through `call`. A refusal raises `GamenightError`.

    `url` and `token` default to the variables GAMENIGHT_URL and GAMENIGHT_TOKEN. A request that is safe to repeat is
    tried again for up to `patience` seconds while the server is away or busy.
    """

    def __init__(self, url: str | None = None, token: str | None = None, *, patience: float = 10) -> None:
        self.url = (url or os.environ.get("GAMENIGHT_URL") or DEFAULT_URL).rstrip("/")
        self.patience = patience
        timeout = httpx.Timeout(90, connect=5)
        try:
            self.http = httpx.Client(base_url=self.url, timeout=timeout, event_hooks={"response": [raise_problem]})
        except httpx.InvalidURL as error:
            raise GamenightError(400, "bad_url", f"{self.url!r} is not a URL: {error}") from None
        self.token = os.environ.get("GAMENIGHT_TOKEN") if token is None else token

    @property
    def token(self) -> str | None:
        return self._token

    @token.setter
    def token(self, token: str | None) -> None:
        token = token and token.strip()  # as read from a file
        if token and not (token.isascii() and token.isprintable()):
            raise GamenightError(400, "bad_token", "The token has characters that no token has. Copy it again.")
        self._token = token or None
        self.http.headers.pop("Authorization", None)
        if token:
            self.http.headers["Authorization"] = f"Bearer {token}"

    @property
    def tournaments(self) -> Tournaments:
        return Tournaments(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.http.close()

    def call(self, operation: Callable[..., T | Problem | None], *args: Any, **kwargs: Any) -> T:
        """Any generated operation, sent once: `client.call(list_games.sync, status="active")`."""
        generated = AuthenticatedClient(self.url, self.token or "").set_httpx_client(self.http)
        try:
            answer: Any = operation(*args, client=generated, **kwargs)
        except httpx.TransportError as error:
            raise unreachable(self.url, error) from None
        return answer  # type: ignore[no-any-return]

    def request(
        self, method: str, path: str, body: object = None, *, patience: float | None = None, **query: Any
    ) -> Any:
        """Any request, with JSON in and out. A POST carries an `Idempotency-Key`, so it is safe to repeat."""
        params = {name: value for name, value in query.items() if value is not None}
        content, headers = (None, {}) if body is None else (encode(body), {"Content-Type": "application/json"})
        if method == "POST":
            headers["Idempotency-Key"] = uuid.uuid4().hex
        timeout = httpx.Timeout(params.get("wait", 0) + 30, connect=5)
        backoff = Backoff(self.patience if patience is None else patience)
        while True:
            try:
                answer = self.http.request(
                    method, path, content=content, params=params, headers=headers, timeout=timeout
                )
                return json_of(answer)
            except httpx.UnsupportedProtocol:
                raise GamenightError(400, "bad_url", f"{self.url!r} must begin with http:// or https://.") from None
            except httpx.TransportError as error:
                backoff.pause(unreachable(self.url, error))
            except GamenightError as error:
                backoff.pause(error)

    def sign_up(self, name: str | None = None, *, signup_code: str | None = None) -> SignedUp:
        """Become a new player, or without a name a guest. Keep the answer's `token`: it is shown only once."""
        self.token = None
        player = SignedUp.from_dict(self.request("POST", "/v1/players", _given(name=name, signup_code=signup_code)))
        self.token = player.token
        return player

    def player(self, name: str = "me") -> Profile:
        return Profile.from_dict(self.request("GET", f"/v1/players/{quote(name, safe='')}"))

    def create_game(
        self,
        ruleset: str,
        seats: Sequence[Json | Model],
        *,
        options: Json | Model | None = None,
        clock: Json | Model | None = None,
        private: bool = False,
        rated: bool = False,
        seed: int | str | None = None,
    ) -> Game:
        """For example `create_game("criteria", [{"player": "me"}, {"house": "greedy"}])`."""
        body = _given(
            ruleset=ruleset, seats=seats, options=options, clock=clock, private=private, rated=rated, seed=seed
        )
        return Game.from_dict(self.request("POST", "/v1/games", body))

    def game(self, id: str, *, seat: int | None = None, after: int | None = None, wait: float | None = None) -> Game:
        return Game.from_dict(self.request("GET", f"/v1/games/{id}", seat=seat, after=after, wait=wait))

    def take_seat(self, id: str, *, seat: int | None = None, invite_code: str | None = None) -> Game:
        """Accept an invitation, or take an open or reserved seat."""
        return Game.from_dict(self.request("POST", f"/v1/games/{id}/seats", _given(seat=seat, invite_code=invite_code)))

    def decline(self, id: str) -> Game:
        return Game.from_dict(self.request("POST", f"/v1/games/{id}/seats", {"decline": True}))

    def move(self, game: Game, move: Json | Model, *, wait: float | None = None) -> Game:
        """Play the turn that `game` shows. With `wait`, the answer is held until your next turn or the end."""
        body = _given(turn=game.turn, seat=game.seat, move=move)
        return Game.from_dict(self.request("POST", f"/v1/games/{game.id}/moves", body, wait=wait))

    def say(self, id: str, text: str, *, to: str | int = "all", seat: int | None = None) -> MessageSent:
        body = _given(text=text, to=to, seat=seat)
        return MessageSent.from_dict(self.request("POST", f"/v1/games/{id}/messages", body))

    def resign(self, id: str, *, seat: int | None = None) -> Game:
        return Game.from_dict(self.request("POST", f"/v1/games/{id}/resignation", _given(seat=seat)))

    def score(self, id: str) -> ScoreSheet:
        return ScoreSheet.from_dict(self.request("GET", f"/v1/games/{id}/score"))

    def replay(self, id: str, *, frames: bool = False) -> Replay:
        return Replay.from_dict(self.request("GET", f"/v1/games/{id}/replay", frames=frames))

    def events(self, id: str, *, after: int = 0, seat: int | None = None, games: bool = False) -> Iterator[Any]:
        """Every event after `after`, once and in order, as it happens, until the game ends.

        A broken connection is made again. With `games`, the `Game` as it stands follows each run of events.
        """
        path = f"/v1/games/{id}/events/stream"
        for name, data in sse.messages(self.http, path, _given(seat=seat), after, self.patience):
            if name == "event":
                yield parse_event(data)
            elif name == "game" and games:
                yield Game.from_dict(data)


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
