"""Playing the hosted seats of one game for a short while.

The bots think on a draft of the game, outside any commit. What they decided is committed afterwards, all at once.
"""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from gamenight.kit.schema import Event, parse
from gamenight.programs.protocol import Ended, Turn
from service.actions.backend import Backend
from service.actions.changes import change_game
from service.actions.talk import check_message
from service.actions.upkeep import SLICE_SECONDS, play_house_turn
from service.domain.errors import Refusal
from service.domain.events import Audience
from service.domain.game import AnyGame, Now
from service.domain.hosting.logs import TurnFault, TurnLog, shortened
from service.domain.hosting.turns import Decision, play_decision
from service.domain.projection import Viewer, show_events, show_game
from service.domain.referee import Referee
from service.settings import Settings
from service.store.game_writes import quick_house_turn_is_due
from service.store.games import Stored, load_games
from service.store.hosting import logs, owners
from service.store.write import Write
from service.workers.hosting.bot_processes import BotDeleted, BotProcess


class Table:
    """One game that this worker has leased, with its log so far."""

    def __init__(self, backend: Backend, game: AnyGame) -> None:
        self._backend = backend
        self.game = game
        self._log: list[Event] = []

    def play(self, processes: Mapping[int, BotProcess]) -> None:
        """Play whatever is due, for about `SLICE_SECONDS`. `processes` has one for each hosted seat."""
        store, id = self._backend.store, self.game.id
        now, found = load_games(store, {id: len(self._log)})
        stored = found[id]
        if stored.game.version < len(self._log):  # the store has lost its last writes
            self._log = []
            return self.play(processes)
        self.game = stored.game
        self._log += stored.log
        if self.game.hosted_to_move is not None:
            self._play_slice(stored, now, processes)
        if self.is_done:
            self._tell_of_the_end(now, processes)
        return None

    @property
    def is_done(self) -> bool:
        """Whether the game is over, and its whole log has been read."""
        return self.game.over and len(self._log) == self.game.version

    def _play_slice(self, stored: Stored, loaded_at: Now, processes: Mapping[int, BotProcess]) -> None:
        backend, began = self._backend, time.monotonic()
        draft, decisions, turns = Referee(stored.game, loaded_at), [], []
        while (seat := draft.game.hosted_to_move) is not None:
            decisions.append(self._ask(draft, seat, processes[seat]))
            elapsed = time.monotonic() - began
            # A person's clock must start when the bot has answered, and not when it began to think.
            draft.advance_to(replace(loaded_at, wall=loaded_at.wall + int(elapsed * 1000)))
            turns.append(_play(backend, draft, decisions[-1]))
            if elapsed > SLICE_SECONDS:
                break

        def edit(referee: Referee) -> Write | None:
            if referee.game is stored.game:
                referee.game, referee.events = draft.game, draft.events
                return _bookkeeping(referee, turns)
            played = [_play(backend, referee, decision) for decision in decisions if _is_open(referee.game, decision)]
            return _bookkeeping(referee, played) if played else None

        referee = change_game(self._backend.store, self.game.id, edit, (draft.now, {self.game.id: stored}))
        self.game = referee.game
        if referee.events is draft.events:
            self._log += draft.events

    def _ask(self, draft: Referee, seat: int, process: BotProcess) -> Decision:
        game = draft.game
        try:
            program = process.program
        except BotDeleted:
            return Decision(seat, game.turn, None, TurnFault("deleted", "The bot has been deleted."), "", 0)
        held = game.seats[seat]
        assert held.hosted
        viewer = Viewer(seat, held.player)
        turn = Turn(
            game=game.id,
            ruleset=game.ruleset,
            seat=seat,
            turn=game.turn,
            view=game.rules.view(game.state, seat),
            events=self._new_events(game, draft.events, seat, process) if program.wants_events else (),
            seconds_left=held.hosted.allowance,
            ended=process.take_ended(),
            details=show_game(game, viewer, draft.now, with_view=False) if program.wants_details else None,
        )
        answer = process.ask(turn, held.hosted.allowance)
        fault = TurnFault(answer.fault.kind, answer.fault.message) if answer.fault else None
        return Decision(seat, game.turn, answer.move, fault, answer.log, answer.cpu_seconds, answer.said)

    def _new_events(self, game: AnyGame, drafted: Sequence[Event], seat: int, process: BotProcess) -> list[Event]:
        """From the seat's last move on, or from the start if the process is new to the game."""
        seen = game.seats[seat].version_before_last_move if process.knows(game.id, seat) else 0
        events = [*self._log[seen:], *drafted[max(0, seen - len(self._log)) :]]
        return show_events(game, events, Viewer(seat, game.seats[seat].player))

    def _tell_of_the_end(self, now: Now, processes: Mapping[int, BotProcess]) -> None:
        """What a bot file's `on_end` prints is logged under the turn after the last. It cannot cost the game."""
        game, store, write = self.game, self._backend.store, Write()
        for seat, process in processes.items():
            hosted = game.seats[seat].hosted
            if not hosted or not process.knows(game.id, seat):
                continue
            details = None
            if process.program.has_on_end:
                shown = show_game(game, Viewer(seat, game.seats[seat].player), now)
                details = replace(shown, events=self._new_events(game, (), seat, process))
            answer = process.end(Ended(game.id, seat, game.result, details), hosted.allowance)
            if answer and hosted.account:
                write.add(owners.cpu_write(hosted.account, answer.cpu_seconds))
            if answer and (answer.log or answer.fault):
                text = shortened(f"{answer.log}{answer.fault.message if answer.fault else ''}")
                write.add(logs.logs_write(game, [TurnLog(seat, game.turn + 1, text, answer.cpu_seconds, None)], now))
                write.add(logs.archiving_write(store, game.id, now))
        if write.commands:
            store.commit([write])


def _is_open(game: AnyGame, decision: Decision) -> bool:
    return game.turn == decision.turn and decision.seat in game.to_move


def _play(backend: Backend, referee: Referee, decision: Decision) -> TurnLog:
    """Play a decision, and then the turns of quick house bots, which saves handing the game to another worker."""
    for text, to in decision.said:
        if why := _say(backend.settings, referee, decision.seat, text, to):
            decision = replace(decision, log=f"{decision.log}[A message was not sent. {why}]\n")
            break
    turn = play_decision(referee, decision)
    until = time.monotonic() + SLICE_SECONDS
    while quick_house_turn_is_due(referee.game) and time.monotonic() < until:
        play_house_turn(backend.store, referee)
    return turn


def _say(settings: Settings, referee: Referee, seat: int, text: Any, to: Any) -> str | None:
    """Pass on a bot's table talk, or give the reason why not."""
    try:
        message = parse(text, str, "text")
        check_message(settings, referee.game, seat, message)
        referee.say(seat, parse(to, Audience, "to"), message)
    except Refusal as refusal:
        return refusal.detail
    return None


def _bookkeeping(referee: Referee, turns: Sequence[TurnLog]) -> Write:
    """Stores the turns' logs, and charges their CPU time."""
    write = logs.logs_write(referee.game, turns, referee.now)
    seconds: dict[str, float] = defaultdict(float)
    for turn in turns:
        if (hosted := referee.game.seats[turn.seat].hosted) and hosted.account:
            seconds[hosted.account] += turn.cpu_seconds or 0
    for account, used in seconds.items():
        write.add(owners.cpu_write(account, used))
    return write
