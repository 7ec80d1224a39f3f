"""Plays any number of games at once through `/v1/turns`."""

import logging
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gamenight_client.bots import Bot, describe_error, fault_report, refused
from gamenight_client.client import Client
from gamenight_client.connection import Operation, without_none
from gamenight_client.context import Context
from gamenight_client.deciders import Deciders, Decision
from gamenight_client.errors import GamenightError, json_of
from gamenight_client.games_in_hand import GamesInHand, wait_and_timeout
from gamenight_client.generated.api.events import send_message
from gamenight_client.generated.api.games import get_game, list_games, take_seat
from gamenight_client.generated.api.moves import play_turns
from gamenight_client.generated.models import Game, Tournament
from gamenight_client.invitations import Invitations, answer_tournaments

SHORT_WAIT_SECONDS = 0.1
"""The longest wait for a fuller batch, or for news while a slow decision may finish at any moment."""
MIN_GAMES_TO_BATCH = 8
"""With fewer games, each turn is fetched as soon as it comes."""
UNREPORTED_OUTAGE_SECONDS = 2
"""A shorter outage is not logged."""
LOG_CHARACTERS_PER_REQUEST = 40_000
"""Even if all are commas, which the server counts as values, the request stays within its default limits."""
TOO_LATE_CODES = ("turn_already_played", "not_your_turn", "game_over")
"""Refusals that mean only that the game went on without this move."""

log = logging.getLogger("gamenight_client")


class Runner:
    """Calls `choose(view)`, or `choose(view, context)`, for each of the player's turns, and sends the move.

    If `choose` raises or its move is refused, that is logged with the view, and the first legal move is played, marked
    as a fallback. `label` names the bot's version on its seats.
    Calls of `choose` overlap only once one of them is slow, on at most `threads` threads.

    `on_end(context)` is called for each of the player's seats whose game ends. `accept(game)` answers an invitation:
    True accepts, False declines and None leaves it. An accepted one waits while the player has `max_games` unfinished
    games, and a rated one also while it has `max_rated_games` rated ones. While the server is away the runner tries for
    `patience` seconds. `accept_tournament(tournament)` answers an invitation to a tournament in the same way.
    """

    def __init__(
        self,
        client: Client,
        choose: Callable[..., Any],
        *,
        ruleset: str | None = None,
        on_end: Callable[[Context], object] | None = None,
        accept: Callable[[Game], bool | None] | None = None,
        accept_tournament: Callable[[Tournament], bool | None] | None = None,
        max_games: float = math.inf,
        max_rated_games: float = math.inf,
        patience: float = math.inf,
        threads: int = 64,
        label: str | None = None,
    ) -> None:
        self._client = client
        self._bot = Bot(choose, ruleset, on_end)
        self._accept = accept
        self._accept_tournament = accept_tournament
        self._label = label
        self._patience = patience
        self._deciders = Deciders(self._decide, max(1, threads))
        self._in_hand = GamesInHand()
        self._invitations = Invitations(self._in_hand, max_games, max_rated_games)
        self._memories: dict[tuple[str, int], dict[str, Any]] = {}
        """Each `context.memory`, by game and seat."""
        self._awaited: dict[str, Context | None] = {}
        """The games that `run` waits for, each with its last context once it has ended."""
        self._unfinished = 0
        """How many of those have not ended."""
        self._games_in_last_batch: set[str] = set()
        self._ends_looked_up: set[tuple[str, int]] = set()
        self._faults_shown: set[tuple[str, type]] = set()
        self._uncounted: set[str] = set()
        self._timeout = client.timeout
        self._stopping = False
        self.faults = 0
        """How often `choose` has raised or had its move refused."""

    def stop(self) -> None:
        """Make `run` return once the current request is answered."""
        self._stopping = True

    def expect(self, game: Game | str) -> None:
        """Add to the games that `run` waits for, as from `on_end`."""
        id = game if isinstance(game, str) else game.id
        if id not in self._awaited:
            self._awaited[id] = None
            self._unfinished += 1
            if not isinstance(game, str):
                self._in_hand.add(game.to_dict())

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
                moves = self._moves_to_send_again(moves, turns["results"])
                self._invitations.record_results(turns["joined"])
                self._deciders.add([self._begin_turn(data) for data in turns["items"]])
                if cursor is None:
                    self._catch_up(turns["items"], list_all=games is None)
                else:
                    for data in turns["ended"]:
                        self._end(data)
                self._answer_invitations(turns["invitations"])
                if self._accept_tournament:  # release 1's server does not send these
                    answer_tournaments(self._client, turns.get("tournament_invitations", ()), self._accept_tournament)
                cursor, moves = turns["cursor"], moves + self._deciders.collect()
            if moves or self._invitations.joining:
                self._invitations.record_results(self._exchange(moves, None)["joined"])
            return [ending.game for ending in self._awaited.values() if ending]
        finally:
            self._deciders.clear()
            self._awaited, self._unfinished = {}, 0

    def _exchange(self, moves: list[Decision], cursor: str | None) -> Any:
        """Send the moves and the joins, and wait for what comes after the cursor."""
        body = self._entries_for(moves)
        seconds_left = (turn.seconds_left or math.inf for turn, _ in moves)
        wait, self._timeout = wait_and_timeout(min([self._in_hand.shortest_clock(), *seconds_left]))
        min_items = self._batch_size_to_wait_for(moves)
        if cursor is None or self._deciders.queued:
            wait, min_items = 0, None
        elif min_items or self._deciders.busy:
            wait = SHORT_WAIT_SECONDS
        return self._request(
            play_turns,
            body={"moves": body, "join": self._invitations.joining},
            after=cursor,
            wait=wait,
            min_items=min_items,
            ruleset=self._bot.ruleset,
            events=self._bot.wants_context or None,
        )

    def _entries_for(self, moves: list[Decision]) -> list[dict[str, Any]]:
        """The moves as the server takes them. Their logs are cut to a share of the request, whose size is limited."""
        entries = []
        for turn, move in moves:
            entry = {"game": turn.game_id, "turn": turn.turn, "seat": turn.seat, "move": move}
            seat = turn.data["seats"][turn.seat]
            if (turn.logged or turn.fault or self._label) and "faults" in seat:  # an older server would refuse them
                text = turn.logged[-(LOG_CHARACTERS_PER_REQUEST // len(moves)) :].encode(errors="replace").decode()
                label = None if self._label == seat["label"] else self._label
                entry |= without_none(log=text or None, fallback=turn.fault, label=label)
            entries.append(entry)
        return entries

    def _batch_size_to_wait_for(self, moves: list[Decision]) -> int | None:
        """More than half of the games in the last two batches. Asking for that many turns gathers them into one."""
        in_this_batch = {turn.game_id for turn, _ in moves}
        moving = len(in_this_batch | self._games_in_last_batch)
        self._games_in_last_batch = in_this_batch
        hurried = any(turn.data["clock"] and turn.data["clock"]["move_seconds"] < 1 for turn, _ in moves)
        return moving // 2 + 1 if moves and moving >= MIN_GAMES_TO_BATCH and not hurried else None

    def _request(self, operation: Operation[Any], *path: str, **arguments: Any) -> Any:
        """An operation's answer as JSON, which is quicker than as classes. A long outage is logged."""
        arguments["timeout"] = self._timeout
        try:
            patience = min(UNREPORTED_OUTAGE_SECONDS, self._patience)
            return json_of(self._client.fetch(operation, *path, patience=patience, **arguments))
        except GamenightError as error:
            if not error.temporary or self._patience <= UNREPORTED_OUTAGE_SECONDS:
                raise
            log.warning("%s. Trying again.", error.detail.rstrip("."))
        arguments.pop("wait", None)  # so that we can say at once that the server is back
        patience = self._patience - UNREPORTED_OUTAGE_SECONDS
        answer = self._client.fetch(operation, *path, patience=patience, **arguments)
        log.warning("The server is answering again.")
        return json_of(answer)

    def _begin_turn(self, data: dict[str, Any]) -> Context:
        self._in_hand.add(data)
        self._warn_if_uncounted(data)
        return Context(data, self._memories.setdefault((data["id"], data["seat"]), {}), self._speak)

    def _warn_if_uncounted(self, game: dict[str, Any]) -> None:
        """Say once why a rated game changes no rating: at its first turn, or as soon as that is so."""
        rating = game.get("rating")  # release 1's server does not say
        if rating and not rating["counts"] and game["id"] not in self._uncounted:
            self._uncounted.add(game["id"])
            log.warning("Game %s does not count towards the ratings. %s", game["id"], rating["detail"])

    def _speak(self, context: Context, text: str, to: str | int) -> None:
        body = {"text": text, "to": to, "seat": context.seat}
        self._client.fetch(send_message, context.game_id, body=body, timeout=self._timeout)

    def _decide(self, turn: Context) -> Any:
        try:
            return self._bot.decide(turn.data["view"], turn)
        except BaseException as error:  # even `sys.exit`: this is not the main thread, so it would end in silence
            return self._fall_back(turn, error)

    def _fall_back(self, turn: Context, error: BaseException) -> Any:
        """Log a fault, and give the first legal move. Each kind of fault is shown in full once in each game."""
        self.faults += 1
        turn.fault = turn.fault or "exception"
        turn.log(describe_error(error))
        heading = f"The bot failed on turn {turn.turn} of game {turn.game_id}, so its first legal move is played."
        if (kind := (turn.game_id, type(error))) in self._faults_shown:
            log.error("%s %s: %s", heading, type(error).__name__, error)
        else:
            self._faults_shown.add(kind)
            log.error("%s", fault_report(heading, error, turn.data["view"]))
        return turn.data["view"]["legal_moves"][0]

    def _moves_to_send_again(self, sent: list[Decision], results: list[dict[str, Any]]) -> list[Decision]:
        """An illegal move gives way to the first legal one, and a move that met a passing fault is repeated."""
        again = []
        for (turn, move), result in zip(sent, results, strict=True):
            if result["ok"] or result["code"] in TOO_LATE_CODES:
                continue
            if result["status"] == 422 and move is not turn.data["view"]["legal_moves"][0]:
                turn.fault = "illegal_move"
                again.append((turn, self._fall_back(turn, refused(move, result["detail"]))))
            elif GamenightError(result["status"], result["code"], result["detail"]).temporary:
                again.append((turn, move))
            else:
                log.warning("Game %s: %s", turn.game_id, result["detail"])
        return again

    def _end(self, data: dict[str, Any]) -> None:
        id, key = data["id"], (data["id"], data["seat"])
        if key in self._ends_looked_up:  # `_catch_up` found it first, and now the cursor brings it too
            return
        context = Context(data, self._memories.pop(key, {}), self._speak)
        self._deciders.forget(id)
        self._in_hand.end(data)
        self._warn_if_uncounted(data)
        if id in self._awaited and not self._awaited[id]:
            self._awaited[id] = context
            self._unfinished -= 1
        if self._bot.on_end:
            self._bot.on_end(context)

    def _catch_up(self, turns: list[dict[str, Any]], *, list_all: bool) -> None:
        """Ask for what a new cursor leaves out: games that ended before it, and games that wait for a rival."""
        known = {*self._in_hand, *(id for id, ending in self._awaited.items() if not ending)}
        for game in filter(None, map(self._look_up, known - {data["id"] for data in turns})):
            if not game["ended_at"]:
                self._in_hand.add(game)
                continue
            for seat in game["my_seats"] or [None]:
                self._end(game if seat == game["seat"] else self._request(get_game, game["id"], seat=seat))
                self._ends_looked_up.add((game["id"], seat))
        if list_all:
            for game in self._unfinished_games():
                if game["my_seats"]:  # not a mere invitation
                    self._in_hand.add(game)

    def _unfinished_games(self) -> Iterator[dict[str, Any]]:
        for status in ("waiting", "active"):
            query = {"player": "me", "status": status, "ruleset": self._bot.ruleset}
            while True:
                page = self._request(list_games, **query)
                yield from page["items"]
                if page["next"] is None:
                    break
                query["cursor"] = page["next"]

    def _look_up(self, id: str) -> Any:
        """A game's JSON, or None. A store that was restored, or failed over, may lack the newest games."""
        try:
            return self._request(get_game, id)
        except GamenightError as error:
            if error.code == "game_failed":  # one broken game must not stop the others
                log.warning("Game %s: %s", id, error.detail)
                return None
            if error.status != 404:
                raise
        log.warning("The server has no game %s, so it is given up.", id)
        self._deciders.forget(id)
        self._in_hand.remove(id)
        self._memories = {key: memory for key, memory in self._memories.items() if key[0] != id}
        if id in self._awaited:
            del self._awaited[id]
            self._unfinished -= 1
        return None

    def _answer_invitations(self, invitations: list[dict[str, Any]]) -> None:
        for data in invitations:
            answer = self._accept(Game.from_dict(data)) if self._accept else None
            if answer:
                self._invitations.add(data)
            elif answer is not None:
                self._decline(data["id"])
        self._invitations.admit()

    def _decline(self, id: str) -> None:
        try:
            self._request(take_seat, id, body={"decline": True})
        except GamenightError as error:
            if error.temporary:
                raise
            log.warning("The invitation to game %s could not be declined: %s", id, error.detail)
