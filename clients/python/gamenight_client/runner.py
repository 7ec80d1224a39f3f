"""Plays any number of games at once through `/v1/turns`."""

import inspect
import math
import time
from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from functools import cached_property
from typing import Any

from gamenight_client.client import Client
from gamenight_client.errors import GamenightError
from gamenight_client.generated.models import Game, Result
from gamenight_client.wire import parse_event, parse_view, plain

WAIT_SECONDS = 20
OVERTAKEN = ("turn_already_played", "turn_timed_out", "not_your_turn", "game_over")
"""Refusals that mean only that the game went on without this move."""


class Context:
    """What a bot may know of one seat in one game, beyond the view."""

    def __init__(self, data: dict[str, Any], memory: dict[str, Any]) -> None:
        self._data = data
        self._received = time.monotonic()
        self.game_id: str = data["id"]
        self.seat: int = data["seat"]
        self.turn: int = data["turn"]
        self.memory = memory
        """Yours to fill. It lasts as long as the game."""

    @cached_property
    def game(self) -> Game:
        return Game.from_dict(self._data)

    @cached_property
    def events(self) -> list[Any]:
        """What has happened from this seat's last move on."""
        return [parse_event(event) for event in self._data["events"] or ()]

    @property
    def seconds_left(self) -> float | None:
        """Until this seat's time runs out, bank included. None without a clock."""
        if not (deadline := self._data["seats"][self.seat]["deadline"]):
            return None
        allowed = datetime.fromisoformat(deadline) - datetime.fromisoformat(self._data["server_time"])
        return allowed.total_seconds() - (time.monotonic() - self._received)

    @property
    def result(self) -> Result | None:
        """Once the game has finished."""
        return self._data["result"] and Result.from_dict(self._data["result"])


class Runner:
    """Calls `choose(view)`, or `choose(view, context)`, for each of the player's turns, and sends the move.

    `on_end(context)` is told of each game that ends, and `accept(game)` says whether to accept an invitation. While
    the server is away the runner keeps trying, for `patience` seconds.
    """

    def __init__(
        self,
        client: Client,
        choose: Callable[..., Any],
        *,
        ruleset: str | None = None,
        on_end: Callable[[Context], object] | None = None,
        accept: Callable[[Game], bool] | None = None,
        patience: float = math.inf,
    ) -> None:
        self._client = client
        self._choose = choose
        self._wants_context = len(inspect.signature(choose).parameters) > 1
        self._ruleset = ruleset
        self._on_end = on_end
        self._accept = accept
        self._patience = patience
        self._memories: dict[tuple[str, int], dict[str, Any]] = {}
        self._ended: dict[str, Context] = {}
        self._stopping = False

    def stop(self) -> None:
        """Make `run` return once the request in hand is answered."""
        self._stopping = True

    def run(self, games: Iterable[Game | str] | None = None) -> list[Game]:
        """Play until these games have ended, and give them as they ended. Without `games`, until `stop`."""
        wanted = None if games is None else [game if isinstance(game, str) else game.id for game in games]
        left = set(wanted or ())
        cursor: str | None = None
        moves: list[dict[str, Any]] = []
        self._stopping = False
        while not self._stopping and (wanted is None or left):
            try:
                turns = self._exchange(moves, cursor)
            except GamenightError as error:
                if error.code != "resync":
                    raise
                cursor = None
                continue
            ended = turns["ended"] if cursor else self._ended_unseen(left, turns["items"])
            for data in ended:
                context = Context(data, self._memories.pop((data["id"], data["seat"]), {}))
                if data["id"] in left:
                    left.remove(data["id"])
                    self._ended[data["id"]] = context
                if self._on_end:
                    self._on_end(context)
            self._answer_invitations(turns["invitations"])
            cursor, moves = turns["cursor"], [self._decide(data) for data in turns["items"]]
        if moves:
            self._exchange(moves, None)
        return [self._ended.pop(id).game for id in wanted or () if id in self._ended]

    def _exchange(self, moves: list[dict[str, Any]], cursor: str | None) -> Any:
        query = {"after": cursor, "wait": WAIT_SECONDS if cursor else 0, "ruleset": self._ruleset}
        events = self._wants_context or None
        turns = self._client.request(
            "POST", "/v1/turns", {"moves": moves}, patience=self._patience, events=events, **query
        )
        for result in turns["results"]:
            if not result["ok"] and result["code"] not in OVERTAKEN:
                raise GamenightError(result["status"], result["code"], result["detail"], result["field"])
        return turns

    def _ended_unseen(self, wanted: Collection[str], waiting: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """A new cursor tells of no game that ended before it, so ask after each that we know of."""
        ids = {*wanted, *(id for id, _ in self._memories)} - {data["id"] for data in waiting}
        games = [self._client.request("GET", f"/v1/games/{id}", patience=self._patience) for id in ids]
        return [game for game in games if game["ended_at"]]

    def _answer_invitations(self, invitations: list[dict[str, Any]]) -> None:
        for data in invitations:
            if self._accept and self._accept(Game.from_dict(data)):
                try:
                    self._client.request("POST", f"/v1/games/{data['id']}/seats", {}, patience=self._patience)
                except GamenightError as error:
                    if error.status != 409:  # it was called off meanwhile
                        raise

    def _decide(self, data: dict[str, Any]) -> dict[str, Any]:
        view, memory = parse_view(data["view"]), self._memories.setdefault((data["id"], data["seat"]), {})
        move = self._choose(view, Context(data, memory)) if self._wants_context else self._choose(view)
        return {"game": data["id"], "turn": data["turn"], "seat": data["seat"], "move": plain(move)}
