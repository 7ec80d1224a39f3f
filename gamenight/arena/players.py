"""A bot in one seat of one offline game. It is given only what that seat may see."""

import json
import time
from typing import Protocol

import msgspec
from msgspec.structs import replace

from gamenight.arena.runner import ProgramRunner
from gamenight.kit import Bot
from gamenight.kit.chance import Chance
from gamenight.kit.schema import Event, Move, parse
from gamenight.programs.protocol import Answer, Ended, Turn
from service.domain.errors import Refusal
from service.domain.events import Audience
from service.domain.projection import Viewer, show_events, show_game
from service.domain.referee import Referee


class BotFailed(Exception):
    """A program faulted or chose an illegal move. The message has the cause and the view."""


class Player(Protocol):
    cpu_seconds: float
    """Used in this game so far."""

    def choose(self, rng: Chance) -> Move:
        """A legal move. Raises `BotFailed`."""

    def finish(self) -> None:
        """Tell the bot that the game is over. Raises `BotFailed`."""


class HousePlayer:
    def __init__(self, bot: Bot, referee: Referee, seat: int) -> None:
        self._bot, self._referee, self._seat = bot, referee, seat
        self.cpu_seconds = 0.0

    def choose(self, rng: Chance) -> Move:
        began = time.process_time()
        move = self._referee.ask(self._bot, self._seat, rng)
        self.cpu_seconds += time.process_time() - began
        return move

    def finish(self) -> None:
        """House bots remember nothing."""


class ProgramPlayer:
    """A program is sent the same JSON that it would get from a server."""

    def __init__(self, runner: ProgramRunner, referee: Referee, seat: int) -> None:
        self._runner, self._program, self._referee, self._seat = runner, runner.program, referee, seat
        self._viewer = Viewer(seat, referee.game.seats[seat].player)
        self.cpu_seconds = 0.0

    def choose(self, rng: Chance) -> Move:
        game, seat, program = self._referee.game, self._seat, self._program
        turn = Turn(
            game=game.id,
            ruleset=game.ruleset,
            seat=seat,
            turn=game.turn,
            view=game.rules.view(game.state, seat),
            events=self._new_events() if program.wants_events else (),
            seconds_left=self._runner.seconds_left,
            ended=self._runner.take_ended(),
            details=show_game(game, self._viewer, self._referee.now, with_view=False)
            if program.wants_details
            else None,
            seed=self._runner.take_seed(),
        )
        answer = self._runner.ask(turn)
        self._take(answer, f"on turn {game.turn}")
        try:
            move: Move = game.rules.parse_move(answer.move)
            game.rules.check(game.state, seat, move)
        except Refusal as refusal:
            cause = f"It answered {json.dumps(answer.move)}, which was refused: {refusal.detail}"
            raise self._failure(f"on turn {game.turn}", cause) from None
        return move

    def finish(self) -> None:
        game, details = self._referee.game, None
        if self._program.has_on_end:
            details = replace(show_game(game, self._viewer, self._referee.now), events=self._new_events())
        if answer := self._runner.end(Ended(game.id, self._seat, game.result, details)):
            self._take(answer, "at the end")

    def _new_events(self) -> list[Event]:
        game = self._referee.game
        seen = game.seats[self._seat].version_before_last_move if self._program.knows(game.id, self._seat) else 0
        return show_events(game, self._referee.events[seen:], self._viewer)

    def _take(self, answer: Answer, when: str) -> None:
        """Count an answer's CPU time, pass on its table talk, and raise its fault."""
        self.cpu_seconds += answer.cpu_seconds
        if answer.fault:
            raise self._failure(when, self._runner.explain(answer.fault))
        try:
            for text, to in answer.said:
                self._referee.say(self._seat, parse(to, Audience, "to"), parse(text, str, "text"))
        except Refusal as refusal:
            raise self._failure(when, f"Its table talk was refused: {refusal.detail}") from None

    def _failure(self, when: str, cause: str) -> BotFailed:
        game, seat = self._referee.game, self._seat
        view = msgspec.json.encode(game.rules.view(game.state, seat)).decode()
        heading = f"{game.seats[seat].name} failed in seat {seat}, {when} of game {game.id}."
        return BotFailed(f"{heading}\n{cause}\nThe view was:\n{view}")
