"""The bots that play offline: house bots by name, and programs by path."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from gamenight.arena.players import HousePlayer, Player, ProgramPlayer
from gamenight.arena.runner import ProgramRunner, TimeLimits
from gamenight.kit import Bot
from gamenight.programs.errors import BadProgram
from gamenight.programs.local import LocalBot, find_bot
from service.domain.games import HOUSE_BOTS
from service.domain.referee import Referee


class Entrant(Protocol):
    """A bot that can be seated at any number of games, one after another."""

    def sit(self, referee: Referee, seat: int, seed: bytes | None = None) -> Player:
        """`seed` is for a bot file's own random generators."""

    def close(self) -> None: ...


class HouseEntrant:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def sit(self, referee: Referee, seat: int, seed: bytes | None = None) -> Player:
        return HousePlayer(self._bot, referee, seat)

    def close(self) -> None:
        """A house bot has no process."""


class ProgramEntrant:
    def __init__(self, runner: ProgramRunner) -> None:
        self._runner = runner

    def sit(self, referee: Referee, seat: int, seed: bytes | None = None) -> Player:
        self._runner.seed = seed
        return ProgramPlayer(self._runner, referee, seat)

    def close(self) -> None:
        self._runner.program.close()


def build_entrant(ruleset: str, name: str, tell: Callable[[str], object]) -> None:
    """Check that `name` is a bot, and build it if its source has changed. Raises `BadProgram`."""
    if name not in HOUSE_BOTS[ruleset]:
        bot = _find(ruleset, name)
        try:
            bot.build(tell)
        except BadProgram as error:
            raise BadProgram(f"{name}: {error}") from None


def load_entrant(ruleset: str, name: str, limits: TimeLimits, *, in_process: bool) -> Entrant:
    """A bot that `build_entrant` has made ready. The caller closes it. Raises `BadProgram`."""
    if name in HOUSE_BOTS[ruleset]:
        return HouseEntrant(HOUSE_BOTS[ruleset][name])
    program = _find(ruleset, name).program(in_process=in_process)
    runner = ProgramRunner(program, limits)
    if fault := runner.start():
        raise BadProgram(f"{name}: {fault.message}")
    if program.ruleset not in (None, ruleset):
        program.close()
        raise BadProgram(f"{name} plays {program.ruleset}, not {ruleset}.")
    return ProgramEntrant(runner)


def _find(ruleset: str, name: str) -> LocalBot:
    if not name or not Path(name).exists():
        raise BadProgram(f"{name} is neither a file nor a house bot ({', '.join(HOUSE_BOTS[ruleset])}).")
    try:
        return find_bot(Path(name))
    except BadProgram as error:
        raise BadProgram(f"{name}: {error}") from None
