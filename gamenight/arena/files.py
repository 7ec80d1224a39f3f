"""A bot file offline. It gets the JSON that a server would send, parsed by the SDK."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from msgspec.structs import replace

from gamenight.arena.entrants import BotFailed
from gamenight.engine import to_json
from gamenight.kit.chance import Chance
from gamenight.kit.schema import Move, parse
from gamenight_client.bots import BadBot, Bot, fault_report, load_bot, refused
from gamenight_client.context import Context
from service.domain.errors import Refusal
from service.domain.events import Audience
from service.domain.projection import Viewer, show_events, show_game
from service.domain.referee import Referee


class TooSlow(BaseException):
    """Not an `Exception`, so that a bot's own `except` lets it through."""


def load_file(ruleset: str, path: Path) -> Bot:
    try:
        bot = load_bot(path)
    except BadBot as error:
        raise Refusal("bad_bot", str(error)) from None
    if bot.ruleset not in (None, ruleset):
        raise Refusal("bad_bot", f"{path} plays {bot.ruleset}, not {ruleset}.")
    return bot


class FilePlayer:
    def __init__(self, bot: Bot, move_seconds: float | None, referee: Referee, seat: int) -> None:
        self._bot, self._move_seconds, self._referee, self._seat = bot, move_seconds, referee, seat
        self._memory: dict[str, Any] = {}

    def choose(self, rng: Chance) -> Move:
        game, seat = self._referee.game, self._seat
        context = self._context() if self._bot.wants_context else None
        view = context.data["view"] if context else to_json(game.rules.view(game.state, seat))
        with self._guarded(f"on turn {game.turn}"):
            fields = self._bot.decide(view, context)
            try:
                move: Move = game.rules.parse_move(fields)
                game.rules.check(game.state, seat, move)
            except Refusal as refusal:
                raise refused(fields, refusal.detail) from None
        return move

    def finish(self) -> None:
        if self._bot.on_end:
            with self._guarded("at the end"):
                self._bot.on_end(self._context())

    def _context(self) -> Context:
        referee, game = self._referee, self._referee.game
        viewer = Viewer(self._seat, game.seats[self._seat].player)
        events = show_events(game, referee.events[game.seats[self._seat].version_before_last_move :], viewer)
        return Context(to_json(replace(show_game(game, viewer, referee.now), events=events)), self._memory, self._speak)

    def _speak(self, context: Context, text: str, to: str | int) -> None:
        self._referee.say(self._seat, parse(to, Audience, "to"), parse(text, str, "text"))

    @contextmanager
    def _guarded(self, when: str) -> Iterator[None]:
        try:
            with _cpu_limit(self._move_seconds):
                yield
        except (Exception, SystemExit, TooSlow) as error:
            game, seat = self._referee.game, self._seat
            heading = f"{game.seats[seat].name} failed in seat {seat}, {when} of game {game.id}."
            raise BotFailed(fault_report(heading, error, to_json(game.rules.view(game.state, seat)))) from None


@contextmanager
def _cpu_limit(seconds: float | None) -> Iterator[None]:
    """It counts CPU, not time, so that neither a busy machine nor a debugger sets it off."""
    if not seconds or not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> NoReturn:
        raise TooSlow(f"This move took more than --move-seconds {seconds:g}.")

    signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
