"""Plays any number of games at once through `/v1/turns`."""

import logging
import math
from collections.abc import Callable, Iterable
from typing import Any

from gamenight_client.bots import Bot, fault_report, refused
from gamenight_client.client import Client
from gamenight_client.connection import Operation
from gamenight_client.context import Context
from gamenight_client.deciders import Deciders, Decision
from gamenight_client.errors import GamenightError, json_of
from gamenight_client.generated.api.games import get_game, take_seat
from gamenight_client.generated.api.moves import play_turns
from gamenight_client.generated.models import Game

WAIT_SECONDS = 20
GLANCE_SECONDS = 0.1
"""The longest wait for a fuller batch, or for news while a slow decision may finish at any moment."""
MANY_GAMES = 8
"""With fewer, each turn is fetched as soon as it comes."""
QUIET_SECONDS = 2
"""An outage that is shorter is not mentioned."""
OVERTAKEN = ("turn_already_played", "not_your_turn", "game_over")
"""Refusals that mean only that the game went on without this move."""

log = logging.getLogger("gamenight_client")


class Runner:
    """Calls `choose(view)`, or `choose(view, context)`, for each of the player's turns, and sends the move.

    If `choose` raises or its move is refused, that is logged with the view, and the first legal move is played.
    Calls of `choose` overlap only once one of them is slow, on at most `threads` threads.

    `on_end(context)` is told of each of the player's seats whose game ends. `accept(game)` answers an invitation:
    True accepts, False declines and None leaves it. While the server is away the runner tries for `patience` seconds.
    """

    def __init__(
        self,
        client: Client,
        choose: Callable[..., Any],
        *,
        ruleset: str | None = None,
        on_end: Callable[[Context], object] | None = None,
        accept: Callable[[Game], bool | None] | None = None,
        patience: float = math.inf,
        threads: int = 64,
    ) -> None:
        self._client = client
        self._bot = Bot(choose, ruleset, on_end)
        self._accept = accept
        self._patience = patience
        self._deciders = Deciders(self._decide, max(1, threads))
        self._memories: dict[tuple[str, int], dict[str, Any]] = {}
        self._awaited: dict[str, Context | None] = {}
        """The games that `run` waits for, with how each ended."""
        self._unfinished = 0
        self._moved: set[str] = set()
        """The games of the latest batch."""
        self._told_early: set[tuple[str, int]] = set()
        self._faults_shown: set[tuple[str, type]] = set()
        self._joining: list[str] = []
        """The games whose invitations are accepted with the next request."""
        self._stopping = False
        self.faults = 0
        """How often `choose` has raised or had its move refused."""

    def stop(self) -> None:
        """Make `run` return once the request in hand is answered."""
        self._stopping = True

    def expect(self, game: Game | str) -> None:
        """Add to the games that `run` waits for, as from `on_end`."""
        if (id := game if isinstance(game, str) else game.id) not in self._awaited:
            self._awaited[id] = None
            self._unfinished += 1

    def run(self, games: Iterable[Game | str] | None = None) -> list[Game]:
        """Play until these games have ended, and give them as they ended. Without `games`, until `stop`."""
        for game in games or ():
            self.expect(game)
        cursor, self._stopping = None, False
        moves: list[Decision] = []
        try:
            while not self._stopping and (games is None or self._unfinished):
                try:
                    turns = self._exchange(moves, cursor)
                except GamenightError as error:
                    if error.code != "resync":
                        raise
                    cursor = None
                    continue
                moves = self._second_tries(moves, turns["results"])
                self._deciders.add([self._context(data) for data in turns["items"]])
                for data in turns["ended"] if cursor else self._ended_unseen(turns["items"]):
                    self._end(data, early=not cursor)
                self._joining = self._still_to_join(turns["joined"])
                self._answer_invitations(turns["invitations"])
                cursor, moves = turns["cursor"], moves + self._deciders.collect()
            if moves or self._joining:
                self._exchange(moves, None)
            return [ending.game for ending in self._awaited.values() if ending]
        finally:
            self._deciders.clear()
            self._awaited, self._unfinished, self._joining = {}, 0, []

    def _exchange(self, moves: list[Decision], cursor: str | None) -> Any:
        body = [{"game": turn.game_id, "turn": turn.turn, "seat": turn.seat, "move": move} for turn, move in moves]
        enough = self._worth_waiting_for(moves)
        wait = GLANCE_SECONDS if enough or self._deciders.busy else WAIT_SECONDS
        waits = cursor and not self._deciders.queued
        return self._request(
            play_turns,
            body={"moves": body, "join": self._joining},
            after=cursor,
            wait=wait if waits else 0,
            min_items=enough if waits else None,
            ruleset=self._bot.ruleset,
            events=self._bot.wants_context or None,
        )

    def _worth_waiting_for(self, moves: list[Decision]) -> int | None:
        """Most of the games that are moving. Asking for that many turns at once gathers them into one batch."""
        latest = {turn.game_id for turn, _ in moves}
        moving, self._moved = len(latest | self._moved), latest
        hurried = any(turn.data["clock"] and turn.data["clock"]["move_seconds"] < 1 for turn, _ in moves)
        return moving // 2 + 1 if latest and moving >= MANY_GAMES and not hurried else None

    def _request(self, operation: Operation[Any], *path: str, **query: Any) -> Any:
        try:
            return json_of(self._client.fetch(operation, *path, patience=min(QUIET_SECONDS, self._patience), **query))
        except GamenightError as error:
            if not error.temporary or self._patience <= QUIET_SECONDS:
                raise
            log.warning("%s. Trying again.", error.detail.rstrip("."))
        # Without a wait, the answer comes as soon as the server does.
        query = {name: value for name, value in query.items() if name != "wait"}
        answer = json_of(self._client.fetch(operation, *path, patience=self._patience - QUIET_SECONDS, **query))
        log.warning("The server is answering again.")
        return answer

    def _context(self, data: dict[str, Any]) -> Context:
        return Context(data, self._memories.setdefault((data["id"], data["seat"]), {}), self._speak)

    def _speak(self, context: Context, text: str, to: str | int) -> None:
        self._client.say(context.game_id, text, to=to, seat=context.seat)

    def _decide(self, turn: Context) -> Any:
        try:
            return self._bot.decide(turn.data["view"], turn)
        except BaseException as error:  # even `sys.exit`: this is not the main thread, so it would end in silence
            return self._fall_back(turn, error)

    def _fall_back(self, turn: Context, error: BaseException) -> Any:
        """Each kind of fault is shown in full once in each game."""
        self.faults += 1
        heading = f"The bot failed on turn {turn.turn} of game {turn.game_id}, so its first legal move is played."
        if (kind := (turn.game_id, type(error))) in self._faults_shown:
            log.error("%s %s: %s", heading, type(error).__name__, error)
        else:
            self._faults_shown.add(kind)
            log.error("%s", fault_report(heading, error, turn.data["view"]))
        return turn.data["view"]["legal_moves"][0]

    def _second_tries(self, sent: list[Decision], results: list[dict[str, Any]]) -> list[Decision]:
        again = []
        for (turn, move), result in zip(sent, results, strict=True):
            if result["ok"] or result["code"] in OVERTAKEN:
                continue
            if result["status"] == 422 and move is not turn.data["view"]["legal_moves"][0]:
                again.append((turn, self._fall_back(turn, refused(move, result["detail"]))))
            elif GamenightError(result["status"], result["code"], result["detail"]).temporary:
                again.append((turn, move))
            else:
                log.warning("Game %s: %s", turn.game_id, result["detail"])
        return again

    def _end(self, data: dict[str, Any], *, early: bool) -> None:
        """An ending that was found `early`, by asking, may yet come through the cursor too."""
        id, key = data["id"], (data["id"], data["seat"])
        if key in self._told_early:
            return
        if early:
            self._told_early.add(key)
        context = Context(data, self._memories.pop(key, {}), self._speak)
        self._deciders.forget(id)
        if id in self._awaited and not self._awaited[id]:
            self._awaited[id] = context
            self._unfinished -= 1
        if self._bot.on_end:
            self._bot.on_end(context)

    def _ended_unseen(self, waiting: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """A new cursor tells of no game that ended before it, so ask after each that we know of."""
        known = {*(id for id, ending in self._awaited.items() if not ending), *(id for id, _ in self._memories)}
        games = filter(None, map(self._look_up, known - {data["id"] for data in waiting}))
        return [
            game if seat == game["seat"] else self._request(get_game, game["id"], seat=seat)
            for game in games
            if game["ended_at"]
            for seat in game["my_seats"] or [None]
        ]

    def _look_up(self, id: str) -> Any:
        """A store that was restored, or failed over, may not have the newest games."""
        try:
            return self._request(get_game, id)
        except GamenightError as error:
            if error.status != 404:
                raise
        log.warning("The server has no game %s, so it is given up.", id)
        self._deciders.forget(id)
        self._memories = {key: memory for key, memory in self._memories.items() if key[0] != id}
        if id in self._awaited:
            del self._awaited[id]
            self._unfinished -= 1
        return None

    def _answer_invitations(self, invitations: list[dict[str, Any]]) -> None:
        for data in invitations:
            if answer := self._accept and self._accept(Game.from_dict(data)):
                self._joining.append(data["id"])
            elif answer is not None:
                try:
                    self._request(take_seat, data["id"], body={"decline": True})
                except GamenightError as error:
                    if error.temporary:
                        raise
                    log.warning("The invitation to game %s could not be declined: %s", data["id"], error.detail)

    def _still_to_join(self, results: list[dict[str, Any]]) -> list[str]:
        again = []
        for id, result in zip(self._joining, results, strict=True):
            if result["ok"]:
                continue
            if GamenightError(result["status"], result["code"], result["detail"]).temporary:
                again.append(id)
            else:
                log.warning("The invitation to game %s could not be accepted: %s", id, result["detail"])
        return again
