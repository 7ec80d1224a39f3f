"""The bots that play offline: house bots by name, programs by path, and functions."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from gamenight import kit
from gamenight.arena.bots import Bot, BotLike, as_bot
from gamenight.arena.players import HousePlayer, Player, ProgramPlayer
from gamenight.arena.runner import ProgramRunner, TimeLimits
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
    def __init__(self, bot: kit.Bot) -> None:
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


def house_name(ruleset: str, bot: Bot) -> str | None:
    """The house bot that this is, if it is one."""
    return bot.source if isinstance(bot.source, str) and bot.source in HOUSE_BOTS[ruleset] else None


def build_entrant(ruleset: str, named: BotLike, tell: Callable[[str], object]) -> None:
    """Check that this is a bot, and build it if its source has changed. Raises `BadProgram`."""
    bot = as_bot(named)
    if house := house_name(ruleset, bot):
        if bot.parameters:
            raise BadProgram(f"{house} is a house bot, and takes no parameters.")
    elif not callable(bot.source):
        found = _find(ruleset, os.fspath(bot.source))
        try:
            found.build(tell)
        except BadProgram as error:
            raise BadProgram(f"{bot}: {error}") from None


def load_entrant(ruleset: str, named: BotLike, limits: TimeLimits, *, in_process: bool) -> Entrant:
    """A bot that `build_entrant` has made ready. The caller closes it. Raises `BadProgram`."""
    bot = as_bot(named)
    if house := house_name(ruleset, bot):
        return HouseEntrant(HOUSE_BOTS[ruleset][house])
    if callable(bot.source):
        from gamenight.programs.in_process import function_program  # imports the SDK, which is slow

        program = function_program(bot.source, bot.parameters)
    else:
        program = _find(ruleset, os.fspath(bot.source)).program(in_process=in_process, parameters=bot.parameters)
    runner = ProgramRunner(program, limits)
    if fault := runner.start():
        raise BadProgram(f"{bot}: {fault.message}")
    if program.ruleset not in (None, ruleset):
        program.close()
        raise BadProgram(f"{bot} plays {program.ruleset}, not {ruleset}.")
    return ProgramEntrant(runner)


def _find(ruleset: str, name: str) -> LocalBot:
    if not name or not Path(name).exists():
        raise BadProgram(f"{name} is neither a file nor a house bot ({', '.join(HOUSE_BOTS[ruleset])}).")
    try:
        return find_bot(Path(name))
    except BadProgram as error:
        raise BadProgram(f"{name}: {error}") from None
