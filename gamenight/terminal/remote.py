"""A game on a server, read into the same types as a game offline."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Event, Move, ScoreSheet
from gamenight_client import Client, GamenightError
from service.domain.errors import Refusal
from service.domain.events import log_type
from service.domain.games import box_of_version
from service.domain.projection import ShownGame
from service.domain.replay import Replay, parse_replay

WAIT_SECONDS = 20


class Remote:
    """A `Venue`. A player who holds no seat in the game watches it."""

    def __init__(self, client: Client, id: str) -> None:
        self._client, self._path = client, f"/v1/games/{id}"
        game = self._request("GET")
        box = box_of_version(game["ruleset"], game["rules_version"])
        if box is None:
            needed = f"version {game['rules_version']} of the rules of {game['ruleset']}"
            raise Refusal("rules_version", f"The game needs {needed}, which is not installed. Play it in the browser.")
        self.rules: AnyRuleset = box.rules
        self._seat: int | None = game["seat"]
        self._seen = 0

    def _request(self, method: str, part: str = "", body: object = None, **query: Any) -> Any:
        try:
            return self._client.request(method, self._path + part, body, **query)
        except GamenightError as error:
            raise Refusal(error.code, error.detail) from None

    def look(self, wait: bool) -> tuple[ShownGame, Sequence[Event]]:
        after, seconds = (self._seen, WAIT_SECONDS) if wait else (None, None)
        data = self._request("GET", seat=self._seat, after=after, wait=seconds)
        due = [seat for seat in data["my_seats"] if seat in data["to_move"]]
        if due and data["seat"] not in due:
            data = self._request("GET", seat=due[0])
        self._seat = data["seat"]
        events: list[Event] = []
        while self._seen < data["version"]:
            limit = min(1000, data["version"] - self._seen)
            page = self._request("GET", "/events", seat=self._seat, after=self._seen, limit=limit)["items"]
            events += [msgspec.convert(event, log_type(self.rules)) for event in page]
            self._seen = events[-1].id
        game = msgspec.convert({**data, "view": None, "options": {}, "pending_move": None}, ShownGame)
        return replace(game, view=data["view"] and msgspec.convert(data["view"], self.rules.view_type)), events

    def play(self, turn: int, move: Move) -> None:
        self._request("POST", "/moves", {"turn": turn, "seat": self._seat, "move": move})

    def say(self, text: str) -> None:
        self._request("POST", "/messages", {"text": text, "seat": self._seat})

    def resign(self) -> None:
        self._request("POST", "/resignation", {"seat": self._seat})

    def score(self) -> ScoreSheet:
        return msgspec.convert(self._request("GET", "/score"), ScoreSheet)

    def replay(self) -> Replay:
        return parse_replay(self._request("GET", "/replay"))
